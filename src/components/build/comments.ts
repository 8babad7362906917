import type { Language } from '../../runtimes/languages.ts';

// The book's own code keeps to line comments, set off by a space, and has no such mark in a string.
const commentPattern = (language: Language): RegExp =>
  language === 'python' ? /(?<=(?:^|\s)# ).+$/gm : /(?<=(?:^|\s)\/\/ ).+$/gm;

export function commentsIn(source: string, language: Language): string[] {
  return source.match(commentPattern(language)) ?? [];
}

/** Line for line, so that line numbers are the same in every reading language. */
export function translateComments(
  source: string,
  language: Language,
  translations: Record<string, string>,
): string {
  return source.replace(commentPattern(language), (comment) => translations[comment] ?? comment);
}
