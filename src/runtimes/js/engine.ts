import type { Ending, Job } from '../protocol.ts';
import type { Engine, Io } from '../worker/engine.ts';
import { Cell } from './cell.ts';
import { compile, type Compiled } from './compile/compile.ts';
import { compileFailure, runFailure } from './failure.ts';
import { Globals } from './globals.ts';
import { nodeGlobals } from './node/globals.ts';
import { present } from './present.ts';
import { Run } from './run.ts';
import { tidyStacks } from './stack.ts';
import { CallStack } from './trace/call-stack.ts';
import { watchProxies } from './trace/proxies.ts';

/** How long a top-level `await` may wait for the browser once no timer or input is left. */
const PATIENCE_MS = 1000;

export function startEngine(): Engine {
  tidyStacks();
  watchProxies();
  // Someone who means `rl.close()` would otherwise end the worker without a word.
  Reflect.deleteProperty(globalThis, 'close');
  const failRun = (event: Event, error: unknown): void => {
    event.preventDefault();
    Run.current.end({ error });
  };
  self.addEventListener('unhandledrejection', (event) => failRun(event, event.reason));
  self.addEventListener('error', (event) => failRun(event, event.error));

  const globals = new Globals(nodeGlobals);
  let cells = 0;
  return {
    async run(job, io) {
      globals.choose(job.shared);
      const cell = new Cell(job.shared ? `cell-${++cells}.js` : 'main.js');
      let compiled: Compiled;
      try {
        compiled = compile(job, cell.file);
      } catch (error) {
        return compileFailure(error, job.source);
      }
      if (job.trace && !compiled.traced) io.untraceable('cannot-parse');
      return execute(compiled, cell, job, io);
    },
  };
}

async function execute({ main }: Compiled, cell: Cell, job: Job, io: Io): Promise<Ending> {
  const run = Run.begin(io, job.stdin);
  const calls = new CallStack(io.tracer, run);
  io.started();

  let reachedEnd = false;
  const finished = main(cell, calls, calls.top).then(
    () => (reachedEnd = true),
    (error: unknown) => run.end({ error }),
  );
  await run.settle();
  if (!reachedEnd && !run.ending) {
    await Promise.race([finished, new Promise((wake) => setTimeout(wake, PATIENCE_MS))]);
    await run.settle();
  }
  if (!reachedEnd) run.end({ stuck: true });

  // A pasted Node program has said all that it means to say.
  if (job.shared || !run.printed) {
    run.guard(() => {
      const display = present(cell.value);
      if (display) io.display(display);
    });
  }
  return runFailure(run.exit(), cell, job.source) ?? { outcome: 'ok' };
}
