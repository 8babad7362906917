import type { Judge } from './types.ts';

/** Adds to a judge that no function may be entered while a call of it is open. Needs a traced case. */
export function withoutRecursion(judge: Judge): Judge {
  return async (run) => {
    const open: { line: number; name: string }[] = [];
    for (const event of run.trace?.events ?? []) {
      if (event[0] === 'call') {
        const [, line, name] = event;
        if (open.some((call) => call.line === line && call.name === name))
          return { reason: 'recursion', got: name };
        open.push({ line, name });
      } else if (event[0] !== 'line' && event[0] !== 'output') open.pop();
    }
    return judge(run);
  };
}
