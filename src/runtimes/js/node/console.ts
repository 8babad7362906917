import { format, inspect } from 'node-inspect-extracted';
import { Run } from '../run.ts';
import { drawTable } from './table.ts';

export function createConsole(): object {
  const counts = new Map<string, number>();
  const timers = new Map<string, number>();
  let indent = '';

  const printer =
    (stream: 'stdout' | 'stderr') =>
    (...values: unknown[]): void => {
      const text = format(...values);
      Run.current.write(stream, `${indent ? text.replace(/^/gm, indent) : text}\n`);
    };
  const [log, error] = [printer('stdout'), printer('stderr')];
  const group = (...values: unknown[]): void => {
    if (values.length > 0) log(...values);
    indent += '  ';
  };
  const timeLog = (label = 'default'): void => {
    const start = timers.get(label);
    if (start === undefined) error(`Warning: No such label '${label}'`);
    else log(`${label}: ${Number((performance.now() - start).toFixed(3))}ms`);
  };

  return {
    log,
    info: log,
    debug: log,
    error,
    warn: error,
    group,
    groupCollapsed: group,
    groupEnd: () => void (indent = indent.slice(2)),
    dir: (value: unknown, options?: object) => log(inspect(value, { ...options, colors: false })),
    table: (data: unknown, columns?: string[]) =>
      log(typeof data === 'object' && data ? drawTable(data, columns) : data),
    assert(holds: unknown, ...values: unknown[]): void {
      if (!holds) error(`Assertion failed${values.length > 0 ? `: ${format(...values)}` : ''}`);
    },
    trace: (...values: unknown[]) =>
      error(new Error(format(...values)).stack?.replace(/^Error/, 'Trace')),
    count(label = 'default'): void {
      log(`${label}: ${counts.set(label, (counts.get(label) ?? 0) + 1).get(label)}`);
    },
    countReset: (label = 'default') => void counts.delete(label),
    time: (label = 'default') => void timers.set(label, performance.now()),
    timeLog,
    timeEnd(label = 'default'): void {
      timeLog(label);
      timers.delete(label);
    },
    // Node clears only a terminal.
    clear(): void {},
  };
}
