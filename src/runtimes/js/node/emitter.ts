type Listener = (...values: never[]) => void;

/** Stands in for one of Node's own objects. As a cell's last expression, it is not displayed. */
export class Builtin {}

export class EventEmitter extends Builtin {
  readonly #listeners = new Map<string, { listener: Listener; once: boolean }[]>();

  on(event: string, listener: Listener, once = false): this {
    if (typeof listener !== 'function') {
      throw new TypeError('The "listener" argument must be of type function');
    }
    this.#listeners.set(event, [...(this.#listeners.get(event) ?? []), { listener, once }]);
    return this;
  }

  addListener(event: string, listener: Listener): this {
    return this.on(event, listener);
  }

  once(event: string, listener: Listener): this {
    return this.on(event, listener, true);
  }

  off(event: string, listener: Listener): this {
    const others = this.#listeners.get(event)?.filter((entry) => entry.listener !== listener);
    this.#listeners.set(event, others ?? []);
    return this;
  }

  removeListener(event: string, listener: Listener): this {
    return this.off(event, listener);
  }

  listenerCount(event: string): number {
    return this.#listeners.get(event)?.length ?? 0;
  }

  emit(event: string, ...values: unknown[]): boolean {
    const entries = this.#listeners.get(event) ?? [];
    for (const { listener, once } of entries) {
      if (once) this.off(event, listener);
      listener.apply(this, values as never[]);
    }
    return entries.length > 0;
  }
}
