import type { Exit, Variables } from '../../trace/events.ts';
import { MAX_COLUMNS, MAX_SERIES, type Display } from '../display.ts';
import * as limits from '../limits.ts';
import type { Io } from '../worker/engine.ts';

const POLLS_PER_HEARTBEAT = 200;

/** The limits of a displayed value, as JSON for `display.py`. */
const DISPLAY_LIMITS = JSON.stringify({
  moves: limits.DISPLAY_MOVES,
  rows: limits.DISPLAY_ROWS,
  columns: MAX_COLUMNS,
  series: MAX_SERIES,
  points: limits.DISPLAY_POINTS,
  text: limits.MESSAGE_LENGTH,
});

/** One string crosses from Python many times faster than a list of pairs does. */
function unpack(variables: string): Variables {
  const parts = variables.split('\0');
  const pairs: [string, string][] = [];
  for (let at = 1; at < parts.length; at += 2) pairs.push([parts[at - 1]!, parts[at]!]);
  return pairs;
}

/** What Python may ask of the page during one run. `_notebook/host.py` is the other side. */
export class Host {
  readonly displayLimits = DISPLAY_LIMITS;
  readonly #io: Io;
  #held = '';
  #quietPolls = 0;

  constructor(io: Io) {
    this.#io = io;
  }

  /** `print` writes each argument apart. A trace should have them as one piece of output. */
  stdout(text: string): void {
    this.#held += text;
    this.#quietPolls = 0;
    if (!this.#io.tracer?.recording || text.endsWith('\n')) this.release();
  }

  release(): void {
    if (this.#held) this.#io.stdout(this.#held);
    this.#held = '';
  }

  /** Python is busy. If it has also gone quiet, whatever it printed last is sent on. */
  poll(): void {
    if (++this.#quietPolls % POLLS_PER_HEARTBEAT !== 0) return;
    this.release();
    this.#io.heartbeat();
  }

  started(): void {
    this.#io.started();
  }

  display(json: string): void {
    this.#io.display(JSON.parse(json) as Display);
  }

  call(line: number, name: string, parameters: string): void {
    this.release();
    this.#io.tracer!.call(line, name, unpack(parameters));
  }

  /** Answers whether there is room for more. */
  line(line: number, variables: string): boolean {
    this.release();
    this.#io.tracer!.line(line, unpack(variables));
    return this.#io.tracer!.recording;
  }

  exit(how: Exit, line: number, value: string | undefined, variables: string): void {
    this.release();
    this.#io.tracer!.exit(how, line, value ?? null, unpack(variables));
  }
}
