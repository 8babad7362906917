import { tower } from '../hanoi/position.ts';
import type { Attempt, Position } from '../hanoi/types.ts';
import { nearest, type Direction } from './navigate.ts';
import type { Pause } from './replay.ts';
import { countWhile } from './search.ts';
import type { Call, Trace } from './trace.ts';

/** The moves that were read from a run's output, as parallel arrays. */
export interface PrintedMoves {
  readonly disks: number;
  /** What the output calls the start, the spare and the goal. */
  readonly names: readonly string[];
  readonly from: Uint8Array;
  readonly to: Uint8Array;
  readonly offset: Uint32Array;
  /** How many come before the first that breaks a rule. */
  readonly legal: number;
}

const CHECKPOINT = 1024;
const SLICE = 32 * CHECKPOINT;

/** Ties printed moves to the steps that print them. */
export class MoveTrack {
  readonly printed: PrintedMoves;
  /** The step of each move that the trace reaches. */
  readonly #steps: Uint32Array;
  readonly #disks: Uint8Array;
  readonly #checkpoints: Position[] = [];

  private constructor(printed: PrintedMoves, count: number) {
    this.printed = printed;
    this.#steps = new Uint32Array(count);
    this.#disks = new Uint8Array(Math.min(count, printed.legal));
  }

  static async of({ steps }: Trace, printed: PrintedMoves, pause?: Pause): Promise<MoveTrack> {
    const { from, to, offset, legal } = printed;
    const count = countWhile(offset, (at) => at < steps.at(-1)!.printed);
    const track = new MoveTrack(printed, count);
    const position = [...tower(printed.disks)];
    for (let move = 0, step = 0; move <= count; move++) {
      if (move % SLICE === 0) await pause?.();
      if (move % CHECKPOINT === 0) track.#checkpoints.push([...position]);
      if (move === count) break;
      while (steps[step]!.printed <= offset[move]!) step++;
      track.#steps[move] = step;
      if (move >= legal) continue;
      const top = position.indexOf(from[move]!);
      position[top] = to[move]!;
      track.#disks[move] = top + 1;
    }
    return track;
  }

  /** How many moves have been printed by a step. */
  countAt(step: number): number {
    return countWhile(this.#steps, (at) => at <= step);
  }

  /** The move at an index from 0. Its disk is known only while the moves are legal. */
  move(index: number): Attempt {
    return {
      disk: this.#disks[index],
      from: this.printed.from[index]!,
      to: this.printed.to[index]!,
    };
  }

  stepOf(index: number): number {
    return this.#steps[index]!;
  }

  /** The towers after a number of moves. They stand still from the first that breaks a rule. */
  positionAfter(count: number): Position {
    const end = Math.min(count, this.#disks.length);
    const position = [...this.#checkpoints[Math.floor(end / CHECKPOINT)]!];
    for (let move = end - (end % CHECKPOINT); move < end; move++)
      position[this.#disks[move]! - 1] = this.printed.to[move]!;
    return position;
  }

  /** The index of the middle one of a finished call's moves: in a solver, its largest disk's. */
  pivotOf(call: Call): number | undefined {
    const [start, end] = this.rangeOf(call);
    return call.exit && (end - start) % 2 === 1 ? (start + end) >> 1 : undefined;
  }

  /** The moves printed during a call, as a start and an end index. */
  rangeOf({ first, last }: Call): [number, number] {
    return [this.countAt(first), this.countAt(last)];
  }

  nearest(from: number, direction: Direction): number {
    return nearest(this.#steps, (step) => step, from, direction);
  }
}
