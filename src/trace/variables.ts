import type { Variable, Variables } from './events.ts';
import { stackAt, type Step, type Trace } from './trace.ts';

export interface Change {
  readonly name: string;
  readonly value: string;
  /** Nothing for a new variable. */
  readonly was: string | undefined;
  readonly key: number | undefined;
}

/** An open call's variables as they are at a step, with all that deeper calls have done to them. */
export function variablesAt({ updates }: Trace, frame: Step, index: number): Variables {
  if (frame.readAt >= index) return frame.variables;
  return frame.variables.map((variable): Variable => {
    const [name, , key] = variable;
    const value = updates.latest(key, frame.readAt, index);
    return value === undefined ? variable : [name, value, key];
  });
}

/** What a step changed on an open call's card. A call that resumes compares with when it paused. */
export function changesAt(trace: Trace, frame: Step, index: number): Change[] {
  const before = frame.readAt === index ? frame.before : variablesAt(trace, frame, index - 1);
  const now = variablesAt(trace, frame, index);
  if (now === before) return [];
  const old = new Map(before.map(([name, value]) => [name, value]));
  return [...new Map(now.map((variable) => [variable[0], variable])).values()]
    .filter(([name, value]) => old.get(name) !== value)
    .map(([name, value, key]) => ({ name, value, was: old.get(name), key }));
}

/** What a step changed on any card, the innermost first. A shared value counts once. */
export function allChangesAt(trace: Trace, index: number): Change[] {
  const frames = trace.updates.has(index) ? stackAt(trace, index) : [trace.steps.get(index)!];
  const keys = new Set<number>();
  return frames
    .reverse()
    .flatMap((frame) => changesAt(trace, frame, index))
    .filter(({ key }) => key === undefined || keys.size < keys.add(key).size);
}
