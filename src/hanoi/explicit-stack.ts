import { assertDisks } from './arguments.ts';
import { GOAL, START, thirdPeg, type Move, type Peg } from './types.ts';

/** Work still to do: move a whole tower of `size` disks, or only the disk of that size. */
export interface Task {
  readonly kind: 'tower' | 'disk';
  readonly size: number;
  readonly from: Peg;
  readonly to: Peg;
}

/** The three steps that move a tower, in the order in which they happen. */
export function splitTower({ size, from, to }: Task): [Task, Task, Task] {
  const spare = thirdPeg(from, to);
  return [
    { kind: 'tower', size: size - 1, from, to: spare },
    { kind: 'disk', size, from, to },
    { kind: 'tower', size: size - 1, from: spare, to },
  ];
}

/** The recursive solution with a to-do stack in place of the call stack. */
export function solveWithStack(disks: number): Generator<Move> {
  assertDisks(disks);
  return workThrough([{ kind: 'tower', size: disks, from: START, to: GOAL }]);
}

function* workThrough(todo: Task[]): Generator<Move> {
  for (let task = todo.pop(); task; task = todo.pop()) {
    if (task.kind === 'disk') yield { disk: task.size, from: task.from, to: task.to };
    else if (task.size > 0) todo.push(...splitTower(task).reverse());
  }
}
