import type { TraceJVMHostRequest } from '@tracecode/tracejvm';

/** Where a running program's text goes. A listener that returns false fails the write. */
export type Listeners = Record<
  'stdout' | 'stderr' | 'trace' | 'failure' | 'exit',
  (text: string) => unknown
>;

type Sink = (bytes: Uint8Array) => unknown;
type Payload = { fd: number; path: string; bytes: Uint8Array; maxBytes: number };

const STANDARD_DESCRIPTORS = 3;
const CHANNEL_PATH = /^\/notebook\/(stdout|stderr|trace|failure|exit)\.(latin1|utf16|utf8)$/;

const posixError = (name: string): Error => Object.assign(new Error(name), { name });

function sink(listener: (text: string) => unknown, encoding: string | undefined): Sink {
  const decoder = new TextDecoder(encoding === 'utf8' ? 'utf-8' : 'utf-16le', { ignoreBOM: true });
  // What browsers call latin1 is Windows-1252, so those bytes are widened instead.
  return (bytes) =>
    listener(
      decoder.decode(encoding === 'latin1' ? new Uint16Array(bytes) : bytes, { stream: true }),
    );
}

/** The whole operating system, as one run sees it: standard streams and our channels, but no files. */
export class Descriptors {
  /** The JVM would keep a standard descriptor closed for its next program. */
  closedStandardStream = false;
  readonly #listeners: Listeners;
  readonly #onRead: () => void;
  readonly #stdin: Uint8Array;
  /** By descriptor. Those without one are standard input. */
  readonly #sinks: (Sink | undefined)[];
  #read = 0;

  constructor(listeners: Listeners, stdin: string, onRead: () => void) {
    this.#listeners = listeners;
    this.#onRead = onRead;
    this.#stdin = new TextEncoder().encode(stdin);
    this.#sinks = [undefined, sink(listeners.stdout, 'utf8'), sink(listeners.stderr, 'utf8')];
  }

  dispatch({ operation, payload }: TraceJVMHostRequest): unknown {
    const { fd, path, bytes, maxBytes } = (payload ?? {}) as Payload;
    switch (operation) {
      case 'write':
        if (this.#sinks[fd]?.(bytes) === false) throw posixError('EPIPE');
        return { bytesWritten: bytes.length };
      case 'read': {
        this.#onRead();
        const piece = this.#stdin.subarray(this.#read, this.#read + maxBytes);
        this.#read += piece.length;
        return { bytes: piece };
      }
      case 'open':
        return { fd: this.#sinks.push(this.#open(path)) - 1 };
      case 'close':
        this.closedStandardStream ||= fd < STANDARD_DESCRIPTORS;
        return {};
      default:
        throw posixError(path === undefined ? 'ENOSYS' : 'ENOENT');
    }
  }

  #open(path: string): Sink | undefined {
    if (path === '/notebook/stdin') return undefined;
    const [, channel, encoding] = CHANNEL_PATH.exec(path) ?? [];
    if (!channel) throw posixError('ENOENT');
    return sink(this.#listeners[channel as keyof Listeners], encoding);
  }
}
