import { Run } from '../run.ts';
import { Buffer } from './buffer.ts';
import { EventEmitter } from './emitter.ts';

/** `process.stdin`. Every other way to read input takes from it too. */
class Stdin extends EventEmitter {
  readonly fd = 0;
  readonly #run = Run.current;
  #offset = 0;
  #decoded = false;
  #flowing = false;

  readAll(): string {
    this.#run.io.readsInput();
    const rest = this.#run.stdin.slice(this.#offset);
    this.#offset = this.#run.stdin.length;
    return rest;
  }

  readLine(): string | null {
    const { io, stdin } = this.#run;
    io.readsInput();
    if (this.#offset >= stdin.length) return null;
    const newline = stdin.indexOf('\n', this.#offset);
    const line = stdin.slice(this.#offset, newline < 0 ? undefined : newline);
    this.#offset += line.length + 1;
    return line;
  }

  read(): string | Uint8Array | null {
    const text = this.readAll();
    return text ? (this.#decoded ? text : Buffer.from(text)) : null;
  }

  setEncoding(): this {
    this.#decoded = true;
    return this;
  }

  override on(event: string, listener: () => void, once?: boolean): this {
    if (event === 'data' || event === 'readable') this.resume();
    return super.on(event, listener, once);
  }

  resume(): this {
    if (this.#flowing) return this;
    this.#flowing = true;
    this.#run.later(() => {
      this.emit('readable');
      const chunk = this.listenerCount('data') > 0 && this.read();
      if (chunk) this.emit('data', chunk);
      this.#run.later(() => ['end', 'close'].forEach((event) => this.emit(event)));
    });
    return this;
  }

  // Programs call these to let Node exit. Here the input always ends.
  pause(): this {
    return this;
  }

  destroy(): this {
    return this;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string | Uint8Array> {
    const chunk = this.read();
    if (chunk) yield chunk;
  }
}

const streams = new WeakMap<Run, Stdin>();

/** That of the current run. */
export function stdin(): Stdin {
  if (!streams.has(Run.current)) streams.set(Run.current, new Stdin());
  return streams.get(Run.current)!;
}
