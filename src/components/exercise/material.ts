import type { Quiz } from '../../check/grading/quiz.ts';
import type { CodeMaterial, Material, QuizMaterial } from '../../elements/exercise/material.ts';
import type { Locale } from '../../i18n/strings.ts';
import { readPrograms } from '../build/examples.ts';
import { highlight } from '../build/highlight.ts';
import { optionText, proseIn, type Prose } from './prose.ts';
import { exerciseFolder, hasDriver, isCode } from './read.ts';
import type { Exercise, ExerciseOf, Text } from './schema.ts';

type QuizExercise = ExerciseOf<'choice' | 'predict' | 'fill' | 'order'>;

const mapAll = <Item, Result>(
  items: readonly Item[],
  change: (item: Item) => Promise<Result>,
): Promise<Result[]> => Promise.all(items.map(change));

/** What a page fetches once the reader checks an answer or asks for help. */
export async function materialOf(exercise: Exercise, locale: Locale): Promise<Material> {
  const prose = proseIn(locale);
  return {
    explanation: await prose.block(exercise.explanation),
    ...(await (isCode(exercise) ? codeMaterial(exercise, locale) : quizMaterial(exercise, prose))),
  };
}

async function codeMaterial(
  { id, hints, mistakes }: ExerciseOf<'bug' | 'write'>,
  locale: Locale,
): Promise<CodeMaterial> {
  const folder = exerciseFolder(id);
  const { block } = proseIn(locale);
  const drivers = hasDriver(folder) ? readPrograms(folder, 'driver', 'en') : [];
  const solutions = await mapAll(
    readPrograms(folder, 'solution', locale),
    async ({ language, source }) => [language, await highlight(source, language)] as const,
  );
  return {
    hints: await mapAll(hints, block),
    mistakes: await mapAll(mistakes, async ({ when, feedback }) => ({
      when,
      feedback: await block(feedback),
    })),
    solutions: Object.fromEntries(solutions),
    drivers: Object.fromEntries(drivers.map(({ language, source }) => [language, source])),
  };
}

async function quizMaterial(exercise: QuizExercise, prose: Prose): Promise<QuizMaterial> {
  const labelled = (
    items: { id: string; text?: Text | undefined }[],
  ): Promise<[string, string][]> =>
    mapAll(items, async (item) => [item.id, await prose.inline(optionText(item))]);

  if (exercise.kind === 'order') {
    const rules = await mapAll(exercise.rules, async (rule) => ({
      ...rule,
      feedback: await prose.block(rule.feedback),
    }));
    const quiz: Quiz = { lines: exercise.lines.map(({ id }) => id), rules };
    return { quiz, labels: await labelled(exercise.lines) };
  }
  const written = exercise.kind === 'fill' ? exercise.blanks : [exercise.pick];
  const picks = await mapAll(written, async ({ answer, options }) => ({
    answer,
    options: await mapAll(options, async ({ id, feedback }) => ({
      id,
      feedback: feedback && (await prose.block(feedback)),
    })),
  }));
  return { quiz: { picks }, labels: await labelled(written.flatMap(({ options }) => options)) };
}
