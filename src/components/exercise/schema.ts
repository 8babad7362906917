import * as v from 'valibot';
import { markQuiz, type OrderRule } from '../../check/grading/quiz.ts';
import { FAULT_REASONS } from '../../check/grading/types.ts';

const filled = v.pipe(v.string(), v.trim(), v.nonEmpty('is empty'));
/** Markdown, in each reading language. */
const Text = v.strictObject({ en: filled, zh: filled });
/** For what may well be code or a number, and so the same in both. */
const Label = v.union([
  Text,
  v.pipe(
    filled,
    v.transform((text) => ({ en: text, zh: text })),
  ),
]);
export type Text = v.InferOutput<typeof Text>;

const distinct = (items: { id: string }[]): boolean =>
  new Set(items.map(({ id }) => id)).size === items.length;

const Options = v.pipe(
  v.array(v.strictObject({ id: filled, text: v.optional(Label), feedback: v.optional(Text) })),
  v.minLength(2, 'needs at least two options'),
  v.check((options) => distinct(options), 'has two options with the same id'),
);
const Pick = v.pipe(
  v.strictObject({ label: v.optional(Label), answer: filled, options: Options }),
  v.check(
    ({ answer, options }) => options.some(({ id }) => id === answer),
    'has an answer that is not the id of one of its options',
  ),
  v.check(
    ({ answer, options }) => options.every(({ id, feedback }) => (id === answer) === !feedback),
    'needs feedback on every wrong option, and none on the right one',
  ),
);

const common = {
  title: Text,
  difficulty: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(99)),
  task: Text,
  /** Shown once the exercise is solved, and with a worked solution. */
  explanation: Text,
};

const Choice = v.strictObject({ kind: v.picklist(['choice', 'predict']), ...common, pick: Pick });

export const BLANK = '___';
const Fill = v.pipe(
  v.strictObject({ kind: v.literal('fill'), ...common, template: Label, blanks: v.array(Pick) }),
  v.check(
    ({ template, blanks }) =>
      Object.values(template).every((text) => text.split(BLANK).length - 1 === blanks.length),
    `needs one ${BLANK} in its template for each blank`,
  ),
  v.check(({ blanks }) => blanks.every(({ label }) => label), 'needs a label on each blank'),
);

type Rule = Omit<OrderRule, 'feedback'>;

/** Takes away, again and again, the lines that nothing left must come before. */
function canBeOrdered(lines: string[], rules: Rule[]): boolean {
  const held = lines.filter((line) =>
    rules.some(({ first, then }) => then === line && lines.includes(first)),
  );
  return held.length === 0 || (held.length < lines.length && canBeOrdered(held, rules));
}

const ids = (items: { id: string }[]): string[] => items.map(({ id }) => id);
const Order = v.pipe(
  v.strictObject({
    kind: v.literal('order'),
    ...common,
    lines: v.array(v.strictObject({ id: filled, text: Label })),
    rules: v.array(v.strictObject({ first: filled, then: filled, feedback: Text })),
  }),
  v.check(({ lines }) => distinct(lines), 'has two lines with the same id'),
  v.check(
    ({ lines, rules }) =>
      rules.every(({ first, then }) => [first, then].every((id) => ids(lines).includes(id))),
    'has a rule about a line that it does not have',
  ),
  v.check(({ lines, rules }) => canBeOrdered(ids(lines), rules), 'has rules that no order keeps'),
  v.check(({ lines, rules }) => {
    const quiz = { lines: ids(lines), rules: rules.map((rule) => ({ ...rule, feedback: '' })) };
    return markQuiz(quiz, ids(lines)).result === 'failed';
  }, 'lists its lines in a right order; shuffle them'),
);

const Symptom = v.strictObject({
  input: v.exactOptional(v.string()),
  reason: v.exactOptional(v.picklist(FAULT_REASONS)),
  at: v.exactOptional(v.number()),
  got: v.exactOptional(v.string()),
});
const Code = v.strictObject({
  kind: v.picklist(['bug', 'write']),
  ...common,
  /** False where Run should not play the output on the towers, as it is no classic solution. */
  verdict: v.optional(v.boolean(), true),
  hints: v.pipe(v.array(Text), v.nonEmpty('needs at least one hint')),
  mistakes: v.array(v.strictObject({ id: filled, when: Symptom, feedback: Text })),
});

/** An `exercise.yaml`. */
export const ExerciseSchema = v.variant('kind', [Choice, Fill, Order, Code]);
export type Exercise = v.InferOutput<typeof ExerciseSchema> & { readonly id: string };
export type ExerciseOf<Kind> = Exercise & { kind: Kind };
