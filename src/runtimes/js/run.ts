import type { Io } from '../worker/engine.ts';

export type RunEnd = { error: unknown } | { code: number } | { stuck: true };

// Unlike nested timers, messages are not slowed to one every 4 ms.
const channel = new MessageChannel();
const nextTask = (): Promise<unknown> =>
  new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });

/** One run's output and its event loop. As in Node, it lasts while anything is still to happen. */
export class Run {
  /** What an earlier cell's functions print belongs to the run that calls them. */
  static current: Run;

  readonly io: Io;
  readonly stdin: string;
  ending: RunEnd | undefined;
  printed = false;
  exitCode = 0;
  readonly exitListeners: ((code: number) => void)[] = [];
  /** Tasks for when nothing else is left. */
  readonly lastly: (() => void)[] = [];
  /** The timers that are set, and whether each keeps the run alive. */
  readonly timers = new Map<{ close(): void }, boolean>();
  readonly #tasks: (() => void)[] = [];
  wake: () => void = () => {};

  private constructor(io: Io, stdin: string) {
    this.io = io;
    this.stdin = stdin;
  }

  static begin(io: Io, stdin: string): Run {
    return (Run.current = new Run(io, stdin));
  }

  write(stream: 'stdout' | 'stderr', text: string): void {
    if (this.ending) return;
    this.printed = true;
    this.io[stream](text);
  }

  later(task: () => void): void {
    this.#tasks.push(task);
    this.wake();
  }

  /** Runs the reader's callback. What it throws ends the run. */
  guard(callback: () => void): void {
    try {
      if (!this.ending) callback();
    } catch (error) {
      this.end({ error });
    }
  }

  async settle(): Promise<void> {
    while (!this.ending) {
      await nextTask();
      // The browser reports an unhandled rejection in a task of its own.
      if (this.#tasks.length === 0) await new Promise((resolve) => setTimeout(resolve));
      const waiting = [...this.timers.values()].includes(true);
      const task = this.#tasks.shift() ?? (waiting ? undefined : this.lastly.shift());
      if (task) this.guard(task);
      else if (waiting) await new Promise<void>((resolve) => (this.wake = resolve));
      else return;
    }
  }

  /** Only the first ending counts. */
  end(ending: RunEnd): RunEnd {
    this.ending ??= ending;
    for (const timer of this.timers.keys()) timer.close();
    this.wake();
    return this.ending;
  }

  exit(): RunEnd {
    for (const listener of this.exitListeners.splice(0)) this.guard(() => listener(this.exitCode));
    return this.end({ code: this.exitCode });
  }

  /** Unwinds the reader's code after `process.exit()`, even if it catches the first attempt. */
  throwIfEnded(): void {
    if (this.ending) throw new Error('The process has exited');
  }
}
