import { ConsoleStdout, File, OpenFile, type Fd } from '@bjorn3/browser_wasi_shim';
import type { Io } from '../worker/engine.ts';

/** Enough for the library's last words before it aborts. */
const STDERR_TAIL = 1000;

class Input extends OpenFile {
  readonly #onRead: () => void;

  constructor(text: string, onRead: () => void) {
    super(new File(new TextEncoder().encode(text)));
    this.#onRead = onRead;
  }

  override fd_read(size: number): ReturnType<OpenFile['fd_read']> {
    this.#onRead();
    return super.fd_read(size);
  }
}

/** A program's three standard streams. */
export class Streams {
  readonly descriptors: Fd[];
  writes = 0;
  isWriting = false;
  stderrTail = '';

  constructor(stdin: string, io: Io) {
    const output = (write: (text: string) => void): Fd => {
      const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
      return new ConsoleStdout((bytes) => {
        if (bytes.length > 0) write(decoder.decode(bytes, { stream: true }));
      });
    };
    this.descriptors = [
      new Input(stdin, () => io.readsInput()),
      output((text) => {
        this.writes++;
        this.isWriting = true;
        io.stdout(text);
        this.isWriting = false;
      }),
      output((text) => {
        this.stderrTail = (this.stderrTail + text).slice(-STDERR_TAIL);
        io.stderr(text);
      }),
    ];
  }
}
