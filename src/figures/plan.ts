import { splitTower, type Task } from '../hanoi/explicit-stack.ts';
import { tower } from '../hanoi/position.ts';
import { GOAL, START, type Position } from '../hanoi/types.ts';

/** A line of the plan for moving a tower. */
export interface PlanRow {
  /** `t` for the whole tower, then 0, 1 or 2 for the step taken at each level down. */
  readonly path: string;
  readonly task: Task;
  /** The tower that this row is a step of. */
  readonly parent: Task;
  readonly isOpen: boolean;
  /** How many of the plan's steps come before this row. */
  readonly before: number;
}

export const isBlock = ({ kind, size }: Task): boolean => kind === 'tower' && size > 1;

/** The plan, with the blocks at the paths in `open` replaced by their own three steps. */
export function planRows(disks: number, open: readonly string[]): PlanRow[] {
  const rows: PlanRow[] = [];
  let before = 0;
  const add = (task: Task, parent: Task, path: string): void => {
    const isOpen = isBlock(task) && open.includes(path);
    rows.push({ path, task, parent, isOpen, before });
    if (isOpen) splitTower(task).forEach((part, index) => add(part, task, path + index));
    else before++;
  };
  const whole: Task = { kind: 'tower', size: disks, from: START, to: GOAL };
  add(whole, whole, 't');
  return rows;
}

export function positionAfter(disks: number, steps: readonly PlanRow[]): Position {
  const position = [...tower(disks)];
  for (const { task } of steps)
    position.fill(task.to, task.kind === 'tower' ? 0 : task.size - 1, task.size);
  return position;
}
