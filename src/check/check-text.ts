import { splitGames } from './games.ts';
import { findMoves, headingOf, type Listing } from './read/find-moves.ts';
import { plainText, skippedLines } from './read/text.ts';
import { readingsOf, type Readings } from './readings.ts';
import type { CheckOptions, Report, VerdictCode } from './types.ts';

const NONE: Report = {
  verdict: 'none',
  readings: [],
  form: 'moves',
  skipped: { count: 0, first: [] },
};

const verdictOf = ({ readings, ambiguity }: Readings): VerdictCode =>
  ambiguity ? 'ambiguous' : readings[0]!.judgement.verdict;

/** Reads the moves in any text and judges them, in time and memory linear in its length. */
export function checkText(original: string, options: CheckOptions = {}): Report {
  const text = plainText(original);
  const listing = findMoves(text, options.disks ?? options.hint);
  if (!listing) return NONE;
  const whole = readingsOf(listing, headingOf(text, listing.moves.offset[0]!), options);
  const games = verdictOf(whole) === 'illegal' ? splitGames(text, listing) : undefined;
  const result = games ? judgeGames(text, games, options) : whole;
  const skipped = skippedLines(original, listing.moves.offset, listing.ends);
  return { ...result, verdict: verdictOf(result), form: listing.form, skipped };
}

function judgeGames(
  text: string,
  games: Listing[],
  options: CheckOptions,
): Readings & Pick<Report, 'game'> {
  // One number of disks cannot stand for games of several sizes.
  const isOneSize = games.every(({ ends }) => ends.length === games[0]!.ends.length);
  const own = isOneSize ? options : { ...options, disks: undefined, hint: undefined };
  const results = games.map((game, index) => {
    const start = games[index - 1]?.ends.at(-1) ?? 0;
    const heading = headingOf(text.slice(start), game.moves.offset[0]! - start);
    // The line that closes one game may name that game's size, so only the moves are trusted.
    return readingsOf(game, heading.replace(/\d/g, ''), own);
  });
  const faulty = results.findIndex((result) => verdictOf(result) !== 'optimal');
  const index = faulty < 0 ? games.length - 1 : faulty;
  return { ...results[index]!, game: { number: index + 1, of: games.length } };
}
