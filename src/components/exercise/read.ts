import { existsSync, readdirSync, readFileSync } from 'node:fs';
import * as v from 'valibot';
import { parse } from 'yaml';
import { DRIVER_SLOT } from '../../check/grading/driver.ts';
import { BOOK_LANGUAGES, LANGUAGE_FACTS } from '../../runtimes/languages.ts';
import { commentsIn } from '../build/comments.ts';
import { readPrograms } from '../build/examples.ts';
import { ExerciseSchema, type Exercise, type ExerciseOf } from './schema.ts';

const ROOT = 'content/exercises';

export const exerciseFolder = (id: string): string => `${ROOT}/${id}`;

export const isCode = (exercise: Exercise): exercise is ExerciseOf<'bug' | 'write'> =>
  'hints' in exercise;

export const hasDriver = (folder: string): boolean =>
  readdirSync(folder).some((file) => file.startsWith('driver.'));

/** Throws, naming the file and the field, if anything in the exercise's folder is amiss. */
export function readExercise(id: string, folder = exerciseFolder(id)): Exercise {
  const file = `${folder}/exercise.yaml`;
  if (!existsSync(file)) throw new Error(`There is no exercise "${id}": ${file} is missing`);
  try {
    const parsed = v.safeParse(ExerciseSchema, parse(readFileSync(file, 'utf8')));
    if (!parsed.success) throw new Error(parsed.issues.map(describe).join('; '));
    const exercise = { ...parsed.output, id };
    if (isCode(exercise)) assertPrograms(exercise, folder);
    return exercise;
  } catch (cause) {
    throw new Error(`${file}: ${(cause as Error).message}`, { cause });
  }
}

/** From easy to hard. */
export function readExercises(): Exercise[] {
  return readdirSync(ROOT, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => readExercise(name))
    .sort((a, b) => a.difficulty - b.difficulty);
}

function describe(issue: v.BaseIssue<unknown>): string {
  const field = v.getDotPath(issue) ?? 'the exercise';
  if (issue.received === 'undefined') return `${field} is missing`;
  return issue.expected === 'never' ? `${field} is not a known field` : `${field} ${issue.message}`;
}

/** The programs that must fail, each with the mistake that it shows. A bug's starter is one too. */
export function wrongPrograms({
  kind,
  mistakes,
}: ExerciseOf<'bug' | 'write'>): { stem: string; mistake: string }[] {
  return mistakes.map(({ id }, index) => ({
    stem: kind === 'bug' && index === 0 ? 'starter' : `mistake-${id}`,
    mistake: id,
  }));
}

function assertPrograms(exercise: ExerciseOf<'bug' | 'write'>, folder: string): void {
  const stems = ['starter', 'solution', ...wrongPrograms(exercise).map(({ stem }) => stem)];
  if (hasDriver(folder)) stems.push('driver');
  const needed = stems.flatMap((stem) =>
    BOOK_LANGUAGES.map((language) => `${stem}.${LANGUAGE_FACTS[language].extension}`),
  );
  const files = readdirSync(folder);
  const missing = [...new Set([...needed, 'checks.ts'])].filter((file) => !files.includes(file));
  if (missing.length > 0) throw new Error(`its folder lacks ${missing.join(', ')}`);
  const stray = files.find((file) => file.startsWith('mistake-') && !needed.includes(file));
  if (stray) throw new Error(`${stray} is not among its mistakes`);

  const drivers = hasDriver(folder) ? readPrograms(folder, 'driver', 'en') : [];
  if (!drivers.every(({ source }) => DRIVER_SLOT.test(source)))
    throw new Error('each driver needs a comment line "YOUR CODE"');

  const untranslated = ['starter', 'solution']
    .flatMap((stem) => readPrograms(folder, stem, 'zh'))
    .flatMap(({ source, language }) => commentsIn(source, language))
    .find((comment) => !/\p{Script=Han}/u.test(comment));
  if (untranslated) throw new Error(`comments.zh.json lacks "${untranslated}"`);
}
