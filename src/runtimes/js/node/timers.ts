import { Run } from '../run.ts';
import { Builtin } from './emitter.ts';

type Callback = (...values: unknown[]) => void;

class Timeout extends Builtin {
  readonly #run = Run.current;
  readonly #id: ReturnType<typeof setInterval>;

  constructor(callback: Callback, delay: number | undefined, values: unknown[], repeats: boolean) {
    super();
    if (typeof callback !== 'function') {
      throw new TypeError('The "callback" argument must be of type function');
    }
    this.#run.throwIfEnded();
    this.#run.timers.set(this, true);
    this.#id = setInterval(() => {
      if (!repeats) this.close();
      this.#run.guard(() => callback(...values));
    }, delay);
  }

  unref(): this {
    if (this.#run.timers.has(this)) this.#run.timers.set(this, false);
    this.#run.wake();
    return this;
  }

  close(): void {
    clearInterval(this.#id);
    this.#run.timers.delete(this);
    this.#run.wake();
  }
}

const clear = (timer: unknown): void => (timer instanceof Timeout ? timer.close() : undefined);

export const timers = {
  setTimeout: (callback: Callback, delay?: number, ...values: unknown[]): Timeout =>
    new Timeout(callback, delay, values, false),
  setInterval: (callback: Callback, delay?: number, ...values: unknown[]): Timeout =>
    new Timeout(callback, delay, values, true),
  setImmediate: (callback: Callback, ...values: unknown[]): void =>
    Run.current.later(() => callback(...values)),
  clearTimeout: clear,
  clearInterval: clear,
};

export const timerPromises = {
  setTimeout: (delay?: number, value?: unknown): Promise<unknown> =>
    new Promise((resolve) => timers.setTimeout(resolve, delay, value)),
};
