import { assertDisks } from './arguments.ts';
import { START, type Move, type Peg } from './types.ts';

/** The shortest solution again, with the same small amount of work for every move. */
export function solveFast(disks: number): Generator<Move> {
  assertDisks(disks);
  return followRuler(disks);
}

function* followRuler(disks: number): Generator<Move> {
  const pegs = new Array<Peg>(disks).fill(START);
  // Focus pointers count in Gray code with no carry loop and no counter to overflow: `focus[0]` is
  // always the index of the next disk to move.
  const focus = Array.from({ length: disks + 1 }, (_, index) => index);

  for (let index = 0; index < disks; index = focus[0]!) {
    focus[0] = 0;
    focus[index] = focus[index + 1]!;
    focus[index + 1] = index + 1;

    // Each disk keeps one direction: the largest goes A to C, and each smaller one the opposite way.
    const from = pegs[index]!;
    const to = (from + 1 + ((disks - index) % 2)) % 3;
    pegs[index] = to;
    yield { disk: index + 1, from, to };
  }
}
