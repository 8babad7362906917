import type { Quiz } from '../../check/grading/quiz.ts';
import type { Symptom } from '../../check/grading/types.ts';
import type { Language } from '../../runtimes/languages.ts';
import { create, pageLocale } from '../dom.ts';

export interface QuizMaterial {
  readonly quiz: Quiz;
  /** The wording of each option or line, by its id. */
  readonly labels: readonly (readonly [id: string, html: string])[];
}

export interface CodeMaterial {
  readonly hints: readonly string[];
  readonly mistakes: readonly { readonly when: Symptom; readonly feedback: string }[];
  readonly solutions: Partial<Record<Language, string>>;
  readonly drivers: Partial<Record<Language, string>>;
}

/** The part of an exercise that is not built into the page. Its prose is HTML. */
export type Material<Part = QuizMaterial | CodeMaterial> = Part & {
  readonly explanation: string;
};

const fetched = new Map<string, unknown>();

export async function fetchMaterial<Part>(id: string): Promise<Material<Part>> {
  if (!fetched.has(id)) {
    const response = await fetch(`${import.meta.env.BASE_URL}exercises/${pageLocale}/${id}.json`);
    fetched.set(id, await response.json());
  }
  return fetched.get(id) as Material<Part>;
}

/** For the book's own HTML only, never for anything that a reader wrote. */
export const prose = (innerHTML: string): HTMLElement =>
  create('div', { className: 'exercise-prose', innerHTML });
