import type { SkippedLines } from '../types.ts';

// eslint-disable-next-line no-control-regex -- terminals' colour codes begin with a control character
const INVISIBLE = /\x1b\[[\d;]*m|\ufe0f|[\u200b-\u200f\u2060\ufeff]/g;

/** Folds full-width forms and blanks what cannot be seen. Every character keeps its offset. */
export function plainText(text: string): string {
  const folded = text.normalize('NFKC');
  return (folded.length === text.length ? folded : text.replace(/[^\0-\x7f一-鿿]/g, foldOne))
    .replace(INVISIBLE, (hidden) => ' '.repeat(hidden.length))
    .replace(/\r(?!\n)/g, '\n');
}

function foldOne(character: string): string {
  const folded = character.normalize('NFKC');
  return folded.length === 1 ? folded : character;
}

const HEAD = 8000;
const TAIL = 1500;

/** The form is inferred from both ends of the text, so that the cost does not grow with it. */
export function sampleOf(text: string): string {
  if (text.length <= HEAD + TAIL) return text;
  const [head, tail] = [text.slice(0, HEAD), text.slice(-TAIL)];
  const lastBreak = head.lastIndexOf('\n');
  const wholeLines = lastBreak > HEAD / 2 ? head.slice(0, lastBreak) : head;
  const firstBreak = tail.indexOf('\n');
  return `${wholeLines}\n${firstBreak < TAIL / 2 ? tail.slice(firstBreak + 1) : tail}`;
}

const SHOWN_LINES = 20;
const SHOWN_LENGTH = 120;

/** The lines that no move touches. Move `k` stretches from `starts[k]` to just before `ends[k]`. */
export function skippedLines(text: string, starts: Uint32Array, ends: Uint32Array): SkippedLines {
  const first: { line: number; text: string }[] = [];
  let count = 0;
  let move = 0;
  for (let start = 0, line = 1; start < text.length; line++) {
    const lineBreak = text.indexOf('\n', start);
    const end = lineBreak < 0 ? text.length : lineBreak;
    while (move < ends.length && ends[move]! <= start) move++;
    const skipped =
      move < starts.length && starts[move]! < end ? '' : text.slice(start, end).trim();
    if (skipped && count++ < SHOWN_LINES)
      first.push({ line, text: skipped.slice(0, SHOWN_LENGTH) });
    start = end + 1;
  }
  return { count, first };
}

export function tally<T>(items: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

export const escaped = (literal: string): string => literal.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
