export const LANGUAGES = ['ts', 'js', 'python', 'java', 'c', 'cpp'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The tabs of a chapter's example. */
export const BOOK_LANGUAGES = ['ts', 'python', 'java', 'c', 'cpp'] as const satisfies Language[];
export type BookLanguage = (typeof BOOK_LANGUAGES)[number];

interface LanguageFacts {
  readonly name: string;
  readonly extension: string;
  /** Whether one run's variables are there for the next, as in a notebook. */
  readonly keepsVariables: boolean;
}

export const LANGUAGE_FACTS: Record<Language, LanguageFacts> = {
  ts: { name: 'TypeScript', extension: 'ts', keepsVariables: true },
  js: { name: 'JavaScript', extension: 'js', keepsVariables: true },
  python: { name: 'Python', extension: 'py', keepsVariables: true },
  java: { name: 'Java', extension: 'java', keepsVariables: false },
  c: { name: 'C', extension: 'c', keepsVariables: false },
  cpp: { name: 'C++', extension: 'cpp', keepsVariables: false },
};

export function isLanguage(name: unknown): name is Language {
  return LANGUAGES.includes(name as Language);
}
