import { LANGUAGE_FACTS } from '../../runtimes/languages.ts';
import { OUTPUT_BYTES, SOURCE_BYTES } from '../../runtimes/limits.ts';
import type { CellLanguage, Program } from '../cell/program.ts';

const SPELLINGS: Record<CellLanguage, string[]> = {
  ts: ['ts', 'mts', 'typescript'],
  js: ['js', 'mjs', 'cjs', 'javascript'],
  python: ['python', 'py'],
  java: ['java'],
  c: ['c'],
  cpp: ['cpp', 'cc', 'cxx', 'c++'],
  moves: ['moves', 'txt', 'log', 'out', 'json', 'csv'],
};

/** The language that a file's extension or a link's `lang` stands for. */
export function languageNamed(name: string): CellLanguage | undefined {
  const languages = Object.keys(SPELLINGS) as CellLanguage[];
  return languages.find((language) => SPELLINGS[language].includes(name.toLowerCase()));
}

/** A list of moves is a program's output, so it has that limit. */
export const byteLimit = (language: CellLanguage): number =>
  language === 'moves' ? OUTPUT_BYTES : SOURCE_BYTES;

/** As the editor holds text. */
export const withPlainLineEnds = (text: string): string => text.replace(/\r\n?/g, '\n');

export type Opened =
  Omit<Program, 'stdin'> | { readonly fault: 'unknown-kind' | 'too-long' | 'not-utf-8' };

export async function readSourceFile(file: File): Promise<Opened> {
  const language = languageNamed(file.name.split('.').at(-1)!);
  if (!language) return { fault: 'unknown-kind' };
  if (file.size > byteLimit(language)) return { fault: 'too-long' };
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer());
    return { language, source: withPlainLineEnds(text) };
  } catch {
    return { fault: 'not-utf-8' };
  }
}

export function fileNameFor({ language, source }: Program): string {
  if (language === 'moves') return 'moves.txt';
  // javac wants a file named after its public class.
  const stem =
    language === 'java'
      ? (/^public\s+(?:final\s+)?class\s+([\p{L}\d_$]+)/mu.exec(source)?.[1] ?? 'Main')
      : 'main';
  return `${stem}.${LANGUAGE_FACTS[language].extension}`;
}
