import { ListGame } from './list-game.ts';
import { allLists, startingTower } from './lists.ts';
import type { TimedMoves } from './moves.ts';
import type { Pause } from './replay.ts';
import type { Trace } from './trace.ts';

/** A program that has no tower by then is spared the search. */
const STEPS_SEARCHED = 2000;
const MOST_GAMES = 100;
const SLICE = 200;

/**
 * The moves of a program that solves the puzzle in place, read from its variables: a game for
 * each time that three lists start as a tower and then change only by moves.
 */
export async function findListMoves({ steps }: Trace, pause?: Pause): Promise<TimedMoves[]> {
  const games: ListGame[] = [];
  let game: ListGame | undefined;
  for (const step of steps) {
    const { index } = step;
    if (games.length > MOST_GAMES || (games.length === 0 && index > STEPS_SEARCHED)) break;
    if (index % SLICE === 0) await pause?.();
    const isCall = step.kind === 'call';
    const lists = isCall || step.variables !== step.before ? allLists(step.variables) : [];
    if (lists.length !== 3) continue;

    const disks = startingTower(lists);
    if (disks && (!game || (isCall && game.endsAt(step.call, disks.length))))
      games.push((game = new ListGame(disks, index)));
    if (!game || game.see(step, lists)) continue;
    // Towers that stopped halfway through a game would no longer match the lists.
    if (!game.isGathered) games.pop();
    game = undefined;
  }
  return games.map((one) => one.result()).filter(({ steps }) => steps.length > 0);
}
