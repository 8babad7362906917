import { assertPosition } from './arguments.ts';
import { movesLeft, pendingMoves } from './best-move.ts';
import { moveCount } from './count.ts';
import { moveTower } from './recursive.ts';
import { thirdPeg, type Move, type Peg, type Position } from './types.ts';

interface Route {
  readonly length: bigint;
  readonly moves: () => Generator<Move>;
}

/** The fewest moves between two positions. */
export function distance(from: Position, to: Position): bigint {
  return shortestRoute(from, to).length;
}

/** A shortest way between two positions. On a tie, the largest disk moves once rather than twice. */
export function shortestPath(from: Position, to: Position): Generator<Move> {
  return shortestRoute(from, to).moves();
}

function shortestRoute(from: Position, to: Position): Route {
  assertPosition('from', from);
  assertPosition('to', to);
  if (from.length !== to.length) {
    throw new RangeError(
      `from and to must have as many disks as each other, but have ${from.length} and ${to.length}`,
    );
  }
  // Larger disks than this one are in place already, and never get in the way.
  const disk = from.findLastIndex((peg, index) => peg !== to[index]) + 1;
  if (disk === 0) return { length: 0n, *moves() {} };

  const [source, target] = [from[disk - 1]!, to[disk - 1]!];
  const spare = thirdPeg(source, target);
  const [before, after] = [from.slice(0, disk - 1), to.slice(0, disk - 1)];
  const direct: Route = {
    length: movesLeft(before, spare) + 1n + movesLeft(after, spare),
    *moves() {
      yield* gather(before, spare);
      yield { disk, from: source, to: target };
      yield* scatter(spare, after);
    },
  };
  const roundabout: Route = {
    length: movesLeft(before, target) + 2n + moveCount(disk - 1) + movesLeft(after, source),
    *moves() {
      yield* gather(before, target);
      yield { disk, from: source, to: spare };
      yield* moveTower(disk - 1, target, spare, source);
      yield { disk, from: spare, to: target };
      yield* scatter(source, after);
    },
  };
  return roundabout.length < direct.length ? roundabout : direct;
}

/** From a position to one tower on `peg`. */
function* gather(position: Position, peg: Peg): Generator<Move> {
  for (const move of [...pendingMoves(position, peg)].reverse()) {
    yield move;
    yield* moveTower(move.disk - 1, thirdPeg(move.from, move.to), move.from, move.to);
  }
}

/** From one tower on `peg` to a position: `gather` played backwards. */
function* scatter(peg: Peg, position: Position): Generator<Move> {
  for (const { disk, from, to } of pendingMoves(position, peg)) {
    yield* moveTower(disk - 1, to, from, thirdPeg(from, to));
    yield { disk, from: to, to: from };
  }
}
