import type { Variable } from '../../trace/events.ts';
import { MOST_HELD, WATCHED_AT_EACH_END } from '../limits.ts';
import type { Tracer } from './engine.ts';

interface Held {
  readonly key: number;
  readonly identity: unknown;
  readonly read: () => string;
  text: string;
}

const bothEnds = (held: Held[]): Held[] =>
  held.length > 2 * WATCHED_AT_EACH_END
    ? [...held.slice(0, WATCHED_AT_EACH_END), ...held.slice(-WATCHED_AT_EACH_END)]
    : [...held];

/** The values that open calls hold, read again at each step in case a deeper call changed them. */
export class Watch {
  readonly #onUpdate: Tracer['update'];
  /** By key, so the outermost call's come first. */
  readonly #held: Held[] = [];
  /** For each open call, the first key that is its own. */
  readonly #firstKeys = [0];
  #watched: Held[] = [];

  constructor(onUpdate: Tracer['update']) {
    this.#onUpdate = onUpdate;
  }

  enter(): void {
    this.#firstKeys.push(this.#held.length);
  }

  leave(): void {
    this.#held.length = this.#firstKeys.pop()!;
  }

  /** Reports what has changed for the waiting calls, and forgets what the innermost one held. */
  look(): void {
    const held = this.#held;
    held.length = this.#firstKeys.at(-1)!;
    this.#watched = held.length > MOST_HELD ? [] : bothEnds(held);
    for (const entry of this.#watched) {
      const text = entry.read();
      if (text !== entry.text) this.#onUpdate(entry.key, (entry.text = text));
    }
  }

  /** One of the innermost call's variables, after `look`. Those that are one value share a key. */
  hold(name: string, identity: unknown, read: () => string): Variable {
    const text = read();
    const same = this.#watched.find((held) => held.identity === identity && held.text === text);
    const key = same?.key ?? this.#held.push({ key: this.#held.length, identity, read, text }) - 1;
    return [name, text, key];
  }
}
