import { replay } from '../../src/trace/replay.ts';
import { stackAt } from '../../src/trace/trace.ts';
import { variablesAt } from '../../src/trace/variables.ts';

/** At each piece of output, what `name` shows on every card that has it, the outermost first. */
export async function shownAtOutput({ trace: { events }, stdout }, name) {
  const trace = await replay({ events, outputLength: stdout.length });
  return [...trace.steps]
    .filter(({ kind }) => kind === 'output')
    .map(({ index }) =>
      stackAt(trace, index)
        .flatMap((frame) => variablesAt(trace, frame, index))
        .filter(([each]) => each === name)
        .map(([, value]) => value),
    );
}
