import type { Direction, Report } from '../types.ts';
import { readBoards } from './boards.ts';
import { columnsOf, directionOf, lastMarker } from './columns.ts';
import { extract, type Found } from './extract.ts';
import { inferForm } from './infer.ts';
import { sampleOf } from './text.ts';
import { FROM, TO } from './vocabulary.ts';

export interface Listing extends Found {
  readonly form: Report['form'];
  /** What the text's own words and arrows say. Bare pairs say nothing. */
  readonly direction: Direction | undefined;
}

/** Where to look when the moves are at neither end of a long text. */
const CUE = /->|→|\bto\b|到/i;

/** The moves that a text holds, in whichever form it has them. */
export function findMoves(text: string, hint?: number): Listing | undefined {
  let sample = sampleOf(text);
  let best = inferForm(sample, hint);
  const firstCue = best || sample === text ? -1 : text.search(CUE);
  if (firstCue > 0) {
    sample = sampleOf(text.slice(text.lastIndexOf('\n', firstCue) + 1));
    best = inferForm(sample, hint);
  }
  const isSure =
    best && (best.route >= 7 || (best.hasDirection && !best.isConstant && !best.spansLines));
  const boards = isSure ? undefined : readBoards(text);
  if (boards) return { ...boards, form: 'boards', direction: 'from-to' };
  if (!best) return undefined;

  const diskSlots = columnsOf(sample, best.form).map(({ disk }) => disk);
  const found = extract(text, best.form, diskSlots);
  const heading = headingOf(text, found.moves.offset[0] ?? 0);
  const direction = directionOf(best.form.frames[0]!) ?? directionOfTable(heading);
  return found.ends.length > 0 ? { ...found, form: 'moves', direction } : undefined;
}

const HEADING_LENGTH = 1000;

/** The text that leads up to the first move. */
export const headingOf = (text: string, offset: number): string =>
  text.slice(Math.max(0, offset - HEADING_LENGTH), offset);

const COLUMN_TITLES = new RegExp(`(?:${FROM}|${TO})[^\\p{L}\\d\\n]+(?:${FROM}|${TO})`, 'u');

function directionOfTable(heading: string): Direction | undefined {
  const titles = COLUMN_TITLES.exec(heading.toLowerCase());
  return titles ? (lastMarker(titles[0]) === 'to' ? 'from-to' : 'to-from') : undefined;
}
