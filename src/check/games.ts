import { isFullCount, sliceMoves } from './move-list.ts';
import type { Listing } from './read/find-moves.ts';
import { routeLength } from './read/rhythm.ts';

const MAX_GAMES = 64;

/** The separate games of a program that solves several in a row, or nothing if it is all one. */
export function splitGames(text: string, listing: Listing): Listing[] | undefined {
  const { moves, ends } = listing;
  const gaps = new Uint32Array(ends.length);
  let usual = Infinity;
  let lineBreak = text.indexOf('\n', moves.offset[0]);
  for (let index = 1; index < gaps.length; index++) {
    for (; lineBreak >= 0 && lineBreak < moves.offset[index]!; gaps[index]!++) {
      lineBreak = text.indexOf('\n', lineBreak + 1);
    }
    usual = Math.min(usual, gaps[index]!);
  }
  const starts = [0];
  for (let index = 1; index < gaps.length; index++) {
    if (gaps[index]! > usual && starts.push(index) > MAX_GAMES) return undefined;
  }
  const games = starts.map((start, index) => {
    const end = starts[index + 1] ?? ends.length;
    return { ...listing, moves: sliceMoves(moves, start, end), ends: ends.subarray(start, end) };
  });
  const sizes = games.map((game) => game.ends.length);
  const grow = sizes.every((size, index) => size > (sizes[index - 1] ?? 0));
  const areSolutions = games.every(
    (game) => game.moves.from[0] === moves.from[0] && routeLength(game.moves) === game.ends.length,
  );
  const areWhole = sizes.length > 1 && sizes.every(isFullCount) && sizes.some((size) => size > 1);
  return areWhole && (grow || areSolutions) ? games : undefined;
}
