import type { Translate } from '../../i18n/strings.ts';
import type { MoveTrack } from '../../trace/moves.ts';
import type { PegRoles } from '../../trace/roles.ts';
import type { Trace } from '../../trace/trace.ts';
import type { Refusal } from '../../hanoi/rules.ts';

export interface Puzzle {
  readonly moves: MoveTrack;
  readonly roles: PegRoles;
  /** What is wrong with the first move that is not legal. */
  readonly refusal: Refusal | undefined;
}

/** All that the timeline draws from, apart from its cursor. */
export interface Scene {
  readonly trace: Trace;
  readonly stdout: string;
  /** If the program prints moves. */
  readonly puzzle: Puzzle | undefined;
  /** The sentence for the last step. */
  readonly ending: string;
  /** The error that ended the run, in its runtime's words. */
  readonly error: string;
  /** With the areas `timeline` and `figures`. */
  readonly t: Translate;
}
