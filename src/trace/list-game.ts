import { allOn, stacksOf, tower } from '../hanoi/position.ts';
import { GOAL, SPARE, START, thirdPeg, type Peg } from '../hanoi/types.ts';
import { oneMove, type Lists } from './lists.ts';
import type { TimedMoves } from './moves.ts';
import type { Call, Step } from './trace.ts';

/** The three lists as one call last saw them, and how many moves had been made by then. */
interface Sighting {
  readonly lists: Lists;
  readonly moves: number;
}

/** One tower, from the step at which three lists first hold it. */
export class ListGame {
  readonly #first: number;
  readonly #smallest: number;
  readonly #position: Peg[];
  readonly #moves = { from: [] as Peg[], to: [] as Peg[], steps: [] as number[] };
  readonly #sightings = new Map<Call, Sighting>();
  #solverDepth: number | undefined;
  #judgeDepth = Infinity;
  #isMirrored = false;
  #isBroken = false;

  constructor(disks: readonly number[], first: number) {
    this.#first = first;
    this.#smallest = disks.at(-1)!;
    this.#position = [...tower(disks.length)];
  }

  get isGathered(): boolean {
    return allOn(this.#position, this.#position[0]!);
  }

  /** Whether a call that is handed a whole tower starts another game. */
  endsAt({ depth }: Call, disks: number): boolean {
    const isAgain = this.#moves.steps.length > 0 && depth <= (this.#solverDepth ?? 0);
    return this.isGathered && (isAgain || disks !== this.#position.length);
  }

  /** Takes in a step's lists. False if they changed by something other than a move. */
  see({ index, call, kind }: Step, lists: Lists): boolean {
    // With a disk in the program's hand, the move is not over yet.
    if (this.#isBroken || lists.flat().length !== this.#position.length) return true;
    if (kind === 'call') this.#solverDepth ??= call.depth;
    const { steps } = this.#moves;
    const last = this.#sightings.get(call);
    const hasChanged = last?.moves === steps.length && last.lists.join(';') !== lists.join(';');
    if (hasChanged && !this.#move(last.lists, lists, index)) return false;

    // Two empty lists look alike, so the first move's peg was a guess. The outermost call that
    // saw the start settles it: of its other two lists, the first is the spare.
    if (last?.moves === 0 && steps.length > 0 && call.depth < this.#judgeDepth && !this.#isBroken) {
      const [spare = [], goal = []] = lists.filter((_, slot) => last.lists[slot]!.length === 0);
      this.#isMirrored = this.#pegOf(spare) === GOAL || this.#pegOf(goal) === SPARE;
      this.#judgeDepth = call.depth;
    }
    this.#sightings.set(call, { lists, moves: steps.length });
    return true;
  }

  result(): TimedMoves {
    const { from, to, steps } = this.#moves;
    const settle = (peg: Peg): Peg =>
      this.#isMirrored && peg !== START ? thirdPeg(START, peg) : peg;
    return {
      first: this.#first,
      disks: this.#position.length,
      smallest: this.#smallest,
      names: [],
      from: from.map(settle),
      to: to.map(settle),
      steps,
      legal: steps.length - Number(this.#isBroken),
      refusal: this.#isBroken ? 'larger-on-smaller' : undefined,
    };
  }

  #pegOf(list: readonly number[]): Peg | undefined {
    return this.#position[list[0]! - this.#smallest];
  }

  #move(before: Lists, after: Lists, index: number): boolean {
    const [giver = [], taker = []] = oneMove(before, after)?.map((slot) => before[slot]) ?? [];
    const disk = giver.at(-1)! - this.#smallest;
    const from = this.#position[disk];
    const to = this.#pegOf(taker) ?? stacksOf(this.#position).findIndex(({ length }) => !length);
    if (from === undefined || this.#position.indexOf(from) !== disk || to < 0) return false;
    this.#moves.from.push(from);
    this.#moves.to.push(to);
    this.#moves.steps.push(index);
    this.#isBroken = giver.at(-1)! > taker.at(-1)!;
    this.#position[disk] = to;
    return true;
  }
}
