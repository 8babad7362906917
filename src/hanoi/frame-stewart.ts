import { assertDisks, assertWhole } from './arguments.ts';
import { moveCount } from './count.ts';
import { moveTower } from './recursive.ts';
import type { Variant } from './rules.ts';
import { START, type Move, type Peg } from './types.ts';

const MIN_PEGS = 4;
const MAX_PEGS = 6;

/** The best that the method can do for one size of tower. */
interface Plan {
  /** How many of the smallest disks are parked on a spare peg while the rest move. */
  readonly parked: number;
  readonly moves: bigint;
}

/** Four to six pegs, by the Frame–Stewart method. It is proved shortest for four pegs only. */
export function frameStewart(pegs: number): Variant {
  assertWhole('pegs', pegs, MIN_PEGS, MAX_PEGS);
  const spares = Array.from({ length: pegs - 2 }, (_, index) => index + 1);
  return {
    pegs,
    connects: () => true,
    solve: (disks) => carry(plansFor(disks, pegs), disks, 0, START, pegs - 1, spares),
    moveCount: (disks) => plansFor(disks, pegs)[pegs]![disks]!.moves,
  };
}

/** How many of the smallest disks the method parks first. */
export function frameStewartSplit(disks: number, pegs: number): number {
  assertWhole('pegs', pegs, MIN_PEGS, MAX_PEGS);
  return plansFor(disks, pegs)[pegs]![disks]!.parked;
}

/** A plan for each number of pegs from three, and each number of disks from none. */
function plansFor(disks: number, pegs: number): Record<number, Plan[]> {
  assertDisks(disks);
  const sizes = Array.from({ length: disks + 1 }, (_, size) => size);
  const plans: Record<number, Plan[]> = {
    3: sizes.map((size) => ({ parked: Math.max(size - 1, 0), moves: moveCount(size) })),
  };
  for (let count = MIN_PEGS; count <= pegs; count++) {
    const row: Plan[] = [{ parked: 0, moves: 0n }];
    for (const size of sizes.slice(1)) {
      const parking = (parked: number): Plan => ({
        parked,
        moves: 2n * row[parked]!.moves + plans[count - 1]![size - parked]!.moves,
      });
      // Both costs are convex, so one more disk either joins the parked ones or does not.
      const { parked } = row[size - 1]!;
      const [same, more] = [parking(parked), parking(Math.min(parked + 1, size - 1))];
      row.push(more.moves < same.moves ? more : same);
    }
    plans[count] = row;
  }
  return plans;
}

/** Moves a tower of `disks` whose smallest is disk `smaller + 1`. */
function* carry(
  plans: Record<number, Plan[]>,
  disks: number,
  smaller: number,
  from: Peg,
  to: Peg,
  spares: Peg[],
): Generator<Move> {
  if (disks === 0) return;
  const [parking, ...others] = spares as [Peg, ...Peg[]];
  if (others.length === 0) {
    for (const move of moveTower(disks, from, parking, to)) {
      yield { ...move, disk: move.disk + smaller };
    }
    return;
  }
  const { parked } = plans[spares.length + 2]![disks]!;
  yield* carry(plans, parked, smaller, from, parking, [...others, to]);
  yield* carry(plans, disks - parked, smaller + parked, from, to, others);
  yield* carry(plans, parked, smaller, parking, to, [...others, from]);
}
