import { thirdPeg, type Peg } from '../hanoi/types.ts';
import type { MoveTrack } from './moves.ts';
import { unquoted, type Call, type Trace } from './trace.ts';

export type Role = 'from' | 'spare' | 'to';
export type Roles = Record<Role, Peg>;

/** How one function is told about pegs. */
interface Signature {
  /** What its arguments call the pegs. */
  readonly names: readonly string[];
  /** The role of each parameter that has one. */
  readonly roles: ReadonlyMap<number, Role>;
  readonly votes: number;
}

type Sample = readonly [call: Call, roles: Roles];

const USUAL_NAMES = ['abc', '012', '123'].map((names) => [...names]);
const SAMPLES = 60;
const CALLS_SEARCHED = 4000;

const pegIn = (call: Call, index: number, names: readonly string[]): Peg =>
  names.indexOf(unquoted(call.parameters[index]?.[1] ?? '?').toLowerCase());

function rolesBetween(from: Peg, to: Peg): Roles | undefined {
  const arePegs = from !== to && [from, to].every((peg) => peg >= 0 && peg <= 2);
  return arePegs ? { from, spare: thirdPeg(from, to), to } : undefined;
}

/** Gives each role to the parameter that most often holds the peg seen to play it. */
function elect(samples: readonly Sample[], names: readonly string[]): Signature {
  const roles = new Map<number, Role>();
  let total = 0;
  for (const role of ['from', 'to', 'spare'] as const) {
    const votes = samples[0]![0].parameters.map((_, index) =>
      roles.has(index)
        ? 0
        : samples.filter(([call, seen]) => pegIn(call, index, names) === seen[role]).length,
    );
    const most = votes.reduce((a, b) => Math.max(a, b), 0);
    if (most * 4 < samples.length * 3) continue;
    // In a tie, the earlier parameter is more likely the number of disks.
    roles.set(votes.lastIndexOf(most), role);
    total += most;
  }
  return { names, roles, votes: total };
}

/**
 * Which peg is "from", "spare" and "to" in a call. Parameters' names may be anything, so the roles
 * are learnt from the moves that calls make. That carries over to calls that make none.
 */
export class PegRoles {
  readonly #moves: MoveTrack;
  readonly #signatures = new Map<string, Signature>();

  constructor({ calls }: Trace, moves: MoveTrack) {
    this.#moves = moves;
    const samples = new Map<string, Sample[]>();
    for (const call of calls.slice(1, CALLS_SEARCHED)) {
      const known = samples.get(call.name) ?? [];
      const roles = known.length < SAMPLES && this.#ofPivot(call);
      if (roles) samples.set(call.name, [...known, [call, roles]]);
    }
    const namings = [moves.printed.names.map((name) => name.toLowerCase()), ...USUAL_NAMES];
    for (const [name, known] of samples) {
      const best = namings
        .map((names) => elect(known, names))
        .reduce((a, b) => (b.votes > a.votes ? b : a));
      if (best.roles.size >= 2) this.#signatures.set(name, best);
    }
  }

  ofParameter(call: Call, index: number): Role | undefined {
    return this.#signatures.get(call.name)?.roles.get(index);
  }

  ofCall(call: Call): Roles | undefined {
    const signature = this.#signatures.get(call.name);
    if (!signature) return this.#ofTransfer(call);
    const pegs: Partial<Roles> = {};
    for (const [index, role] of signature.roles) pegs[role] = pegIn(call, index, signature.names);
    // At least two of the three are known.
    const { from = thirdPeg(pegs.spare!, pegs.to!), to = thirdPeg(pegs.spare!, from) } = pegs;
    return rolesBetween(from, to);
  }

  #ofPivot(call: Call): Roles | undefined {
    const pivot = this.#moves.pivotOf(call);
    if (pivot === undefined) return undefined;
    const { from, to } = this.#moves.move(pivot);
    return rolesBetween(from, to);
  }

  /** With no pegs among its arguments, a call has roles only if it carries a tower across. */
  #ofTransfer(call: Call): Roles | undefined {
    const roles = this.#ofPivot(call);
    if (!roles) return undefined;
    const [start, end] = this.#moves.rangeOf(call);
    const carries =
      this.#moves.move(start).from === roles.from && this.#moves.move(end - 1).to === roles.to;
    return carries ? roles : undefined;
  }
}
