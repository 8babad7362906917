import { countingKind } from '../binary/counting.ts';

export default countingKind({ gray: true });
