import type { Pack } from '../pack.ts';

export default { languages: ['ts', 'js'] } satisfies Pack;
