import type { Updates } from './events.ts';
import { countWhile } from './search.ts';

/** How the values that waiting calls hold were changed by deeper calls, over a whole run. */
export class UpdateLog {
  readonly #byKey = new Map<number, { steps: number[]; values: string[] }>();
  readonly #steps: number[] = [];

  /** Steps must come in order. */
  add(step: number, updates: Updates): void {
    this.#steps.push(step);
    for (const [key, value] of updates) {
      let log = this.#byKey.get(key);
      if (!log) this.#byKey.set(key, (log = { steps: [], values: [] }));
      log.steps.push(step);
      log.values.push(value);
    }
  }

  has(step: number): boolean {
    return this.#steps[countWhile(this.#steps, (at) => at < step)] === step;
  }

  /** A key's newest value from after the step `since`, up to and including the step `until`. */
  latest(key: number | undefined, since: number, until: number): string | undefined {
    const log = key === undefined ? undefined : this.#byKey.get(key);
    if (!log) return undefined;
    const last = countWhile(log.steps, (step) => step <= until) - 1;
    return last >= 0 && log.steps[last]! > since ? log.values[last] : undefined;
  }
}
