import { stackAt, type Call, type Trace } from './trace.ts';

/** The calls that repeat on the deepest stack. */
export interface Runaway {
  /** From the first call that takes part to the deepest. */
  readonly calls: readonly Call[];
  /** The functions that take turns, in order. */
  readonly names: readonly string[];
  /** If the arguments come round again too: the index in `calls` of the first call to be a repeat. */
  readonly firstRepeat: number | undefined;
}

const LONGEST_CYCLE = 12;
const FEWEST_ROUNDS = 8;

const signature = ({ name, parameters }: Call): string =>
  JSON.stringify([name, parameters.map(([, value]) => value)]);

function firstRepeatIn(calls: readonly Call[]): number | undefined {
  // Arguments that repeat once and then move on are not what went wrong.
  const last = signature(calls.at(-1)!);
  if (!calls.slice(-1000, -1).some((call) => signature(call) === last)) return undefined;
  const seen = new Set<string>();
  return calls.findIndex((call) => seen.size === seen.add(signature(call)).size);
}

export function findRunaway(trace: Trace): Runaway | undefined {
  const deepest = trace.calls.reduce((a, b) => (b.depth > a.depth ? b : a));
  const chain = stackAt(trace, deepest.first).map(({ call }) => call);
  // The last few calls may be to helpers, so the pattern is looked for halfway down.
  const middle = chain.length >> 1;
  for (let period = 1; period <= LONGEST_CYCLE; period++) {
    const repeats = (index: number): boolean =>
      index > 0 &&
      index + period < chain.length &&
      chain[index]!.name === chain[index + period]!.name;
    let [start, end] = [middle, middle];
    while (repeats(start - 1)) start--;
    while (repeats(end)) end++;
    if (end - start < Math.max(period * FEWEST_ROUNDS, chain.length / 4)) continue;
    const calls = chain.slice(start, end + period);
    const names = [...new Set(calls.slice(0, period).map(({ name }) => name))];
    return { calls, names, firstRepeat: firstRepeatIn(calls) };
  }
  return undefined;
}
