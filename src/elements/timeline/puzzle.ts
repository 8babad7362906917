import type { Puzzle } from '../../figures/timeline/scene.ts';
import { MoveTrack } from '../../trace/moves.ts';
import type { Pause } from '../../trace/replay.ts';
import { PegRoles } from '../../trace/roles.ts';
import type { Trace } from '../../trace/trace.ts';
import type { CodeCell } from '../cell/code-cell.ts';
import type { Shown } from '../cell/events.ts';
import { disksAskedOf } from '../../check/judge-run.ts';
import { judge } from '../verdict/judge.ts';

/** The towers of a run that prints moves, read just as the cell's verdict reads them. */
export async function findPuzzle(
  { program, result }: Shown,
  cell: CodeCell,
  trace: Trace,
  pause: Pause,
): Promise<Puzzle | undefined> {
  const hint =
    disksAskedOf(program) ?? (cell.dataset.disks ? Number(cell.dataset.disks) : undefined);
  const [reading] = (await judge(result.stdout, { hint })).readings;
  if (!reading || reading.disks === 0) return undefined;
  const { disks, names, judgement } = reading;
  const printed = { ...reading.moves, disks, names, legal: judgement.movesPlayed };
  const moves = await MoveTrack.of(trace, printed, pause);
  return { moves, roles: new PegRoles(trace, moves), refusal: judgement.reason };
}
