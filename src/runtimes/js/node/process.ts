import { Run } from '../run.ts';
import { toText } from './buffer.ts';
import { Builtin, EventEmitter } from './emitter.ts';
import { stdin } from './stdin.ts';

class Output extends EventEmitter {
  readonly fd: number;

  constructor(fd: 1 | 2) {
    super();
    this.fd = fd;
  }

  write = (chunk: unknown, ...rest: unknown[]): boolean => {
    if (typeof chunk !== 'string' && !(chunk instanceof Uint8Array)) {
      throw new TypeError(
        `The "chunk" argument must be of type string or an instance of Buffer. Received type ${typeof chunk}`,
      );
    }
    Run.current.write(this.fd === 1 ? 'stdout' : 'stderr', toText(chunk));
    const done = rest.at(-1);
    if (typeof done === 'function') Run.current.later(() => done());
    return true;
  };
}

const nanoseconds = (): number => Math.round(performance.now() * 1e6);

function hrtime([seconds, nanos] = [0, 0]): [number, number] {
  const since = nanoseconds() - seconds * 1e9 - nanos;
  return [Math.floor(since / 1e9), since % 1e9];
}

export class Process extends Builtin {
  readonly argv = ['node', 'main.js'];
  readonly env = {};
  readonly platform = 'linux';
  readonly stdout = new Output(1);
  readonly stderr = new Output(2);
  readonly hrtime = Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) });

  get stdin(): EventEmitter {
    return stdin();
  }

  get exitCode(): number {
    return Run.current.exitCode;
  }

  set exitCode(code: number) {
    Run.current.exitCode = Number(code);
  }

  exit(code = Run.current.exitCode): void {
    Run.current.exitCode = Number(code);
    Run.current.exit();
    Run.current.throwIfEnded();
  }

  nextTick(callback: (...values: unknown[]) => void, ...values: unknown[]): void {
    queueMicrotask(() => Run.current.guard(() => callback(...values)));
  }

  on(event: string, listener: (code: number) => void): this {
    if (event === 'exit') Run.current.exitListeners.push(listener);
    return this;
  }
}
