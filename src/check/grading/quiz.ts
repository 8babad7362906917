/** One choice to make. Every wrong option has its own feedback. */
interface Pick {
  readonly answer: string;
  readonly options: readonly { readonly id: string; readonly feedback?: string | undefined }[];
}

export interface OrderRule {
  readonly first: string;
  readonly then: string;
  readonly feedback: string;
}

/** The key to an exercise that needs no run. Any order that keeps every rule is right. */
export type Quiz =
  | { readonly picks: readonly Pick[] }
  | { readonly lines: readonly string[]; readonly rules: readonly OrderRule[] };

export interface Mark {
  readonly result: 'passed' | 'failed' | 'incomplete';
  /** The places in the answer that are at fault. */
  readonly wrong: readonly number[];
  readonly feedback: readonly string[];
}

const INCOMPLETE: Mark = { result: 'incomplete', wrong: [], feedback: [] };
const PASSED: Mark = { result: 'passed', wrong: [], feedback: [] };

/** `answer` holds the option chosen for each pick, or the lines in the reader's order. */
export function markQuiz(quiz: Quiz, answer: readonly string[]): Mark {
  if ('lines' in quiz) {
    if (answer.toSorted().join() !== quiz.lines.toSorted().join()) return INCOMPLETE;
    const broken = quiz.rules.find(
      ({ first, then }) => answer.indexOf(first) > answer.indexOf(then),
    );
    if (!broken) return PASSED;
    const wrong = [broken.then, broken.first].map((line) => answer.indexOf(line));
    return { result: 'failed', wrong, feedback: [broken.feedback] };
  }
  const chosen = quiz.picks.map(({ options }, at) => options.find(({ id }) => id === answer[at]));
  if (chosen.includes(undefined)) return INCOMPLETE;
  const wrong = [...chosen.keys()].filter((at) => answer[at] !== quiz.picks[at]!.answer);
  if (wrong.length === 0) return PASSED;
  return { result: 'failed', wrong, feedback: wrong.map((at) => chosen[at]!.feedback!) };
}
