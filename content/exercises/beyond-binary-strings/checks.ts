import {
  printsLines,
  type Checks,
} from '../../../src/check/grading/index.ts';

const counting = (length: number) =>
  Array.from({ length: 2 ** length }, (_, value) =>
    value.toString(2).padStart(length, '0'),
  );

export default {
  cases: [2, 1, 9].map((length) => ({
    input: String(length),
    judge: printsLines(() => counting(length)),
  })),
} satisfies Checks;
