import { Run } from '../run.ts';
import { EventEmitter } from './emitter.ts';
import { stdin } from './stdin.ts';

type Output = { write(text: string): unknown } | undefined;
type Answer = (line: string) => void;

/** Hands over a line only when the program is ready for one, as a person at a terminal would. */
class Interface extends EventEmitter {
  readonly #run = Run.current;
  readonly #output: Output;
  #prompt: string;
  #answer: Answer | undefined;
  #closed = false;
  #scheduled = false;

  constructor(output: Output, prompt = '> ') {
    super();
    this.#output = output;
    this.#prompt = prompt;
    this.#run.lastly.push(() => this.close());
  }

  override on(event: string, listener: () => void, once?: boolean): this {
    if (event === 'line') this.#schedule();
    return super.on(event, listener, once);
  }

  /** With no callback, it is the `question` of `readline/promises`. */
  question(query: string, ...rest: unknown[]): Promise<string> | undefined {
    if (this.#closed) throw new Error('readline was closed');
    const answer = rest.at(-1);
    if (typeof answer !== 'function') return new Promise((then) => void this.question(query, then));
    this.#output?.write(query);
    this.#answer = answer as Answer;
    this.#schedule();
    return undefined;
  }

  setPrompt(prompt: string): void {
    this.#prompt = prompt;
  }

  prompt(): void {
    this.#output?.write(this.#prompt);
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.emit('close');
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    for (let line; !this.#closed && (line = stdin().readLine()) !== null;) yield line;
    this.close();
  }

  #schedule(): void {
    if (this.#scheduled) return;
    this.#scheduled = true;
    this.#run.later(() => {
      this.#scheduled = false;
      const answer = this.#answer;
      if (this.#closed || !(answer || this.listenerCount('line'))) return;
      const line = stdin().readLine();
      if (line === null) return this.close();
      this.#answer = undefined;
      this.#schedule();
      if (answer) answer(line);
      else this.emit('line', line);
    });
  }
}

export const readline = {
  createInterface: (options?: { output?: Output; prompt?: string }, output?: Output): Interface =>
    new Interface(options?.output ?? output, options?.prompt),
};
