import { PreopenDirectory, WASI, WASIProcExit } from '@bjorn3/browser_wasi_shim';
import type { Io } from '../worker/engine.ts';
import { checkHandlers, Fault } from './checks.ts';
import { MAIN_SYMBOLS, STACK_BYTES } from './flags.ts';
import { Memory } from './memory.ts';
import { Streams } from './streams.ts';

/** Past this many writes, a program's output is a flood and worth buffering. */
const UNBUFFERED_WRITES = 2000;

interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly __stack_pointer: WebAssembly.Global;
  readonly exit: (status: number) => never;
  readonly flush: () => void;
}

export interface Crash {
  readonly error: Error;
  /** The stack that holds locals ran out, rather than the browser's own. */
  readonly outOfStack: boolean;
  readonly stderrTail: string;
}

export type Execution = { readonly narrowLong: boolean } & (
  { readonly status: number } | { readonly crash: Crash }
);

/** Gives the imports of an instrumented program. */
export type Hooks = (memory: Memory) => WebAssembly.ModuleImports;

export function mainOf(module: WebAssembly.Module): string | undefined {
  const exported = WebAssembly.Module.exports(module).map(({ name }) => name);
  return MAIN_SYMBOLS.find((name) => exported.includes(name));
}

/** Runs a linked program. Its only files are those that it writes, and they go when it ends. */
export function execute(
  module: WebAssembly.Module,
  stdin: string,
  io: Io,
  hooks?: Hooks,
): Execution {
  const streams = new Streams(stdin, io);
  const descriptors = [...streams.descriptors, new PreopenDirectory('/', new Map())];
  const wasi = new WASI([], [], descriptors, { debug: false });
  const memory: Memory = new Memory(() => exports.memory.buffer);
  let narrowLong = false;

  const instance: WebAssembly.Instance = new WebAssembly.Instance(module, {
    wasi_snapshot_preview1: {
      ...wasi.wasiImport,
      poll_oneoff(...subscription: number[]) {
        exports.flush();
        io.heartbeat();
        return wasi.wasiImport.poll_oneoff!(...subscription);
      },
    },
    env: checkHandlers(memory, () => (narrowLong = true)),
    hanoi: {
      ...hooks?.(memory),
      heartbeat() {
        io.heartbeat();
        return streams.writes > UNBUFFERED_WRITES && !(hooks && io.tracer?.recording);
      },
      exhausted() {
        throw new Fault('out of memory', 'out-of-memory');
      },
    },
  });
  const exports = instance.exports as unknown as Exports;
  const main = instance.exports[mainOf(module)!] as (argc: number, argv: number) => number | void;

  io.started();
  try {
    wasi.initialize({ exports });
    return exports.exit(main(1, writeArguments(exports, memory)) ?? 0);
  } catch (error) {
    if (error instanceof WASIProcExit) return { status: error.code, narrowLong };
    const outOfStack = exports.__stack_pointer.value < 0;
    const crash = { error: error as Error, outOfStack, stderrTail: streams.stderrTail };
    // If the stack ran out while text was being handed over, flushing would send it again.
    if (!streams.isWriting) flushAfterCrash(exports);
    return { crash, narrowLong };
  }
}

/** Puts `{"main", NULL}` on the stack, and gives its address. */
function writeArguments({ __stack_pointer }: Exports, { view }: Memory): number {
  const argv = (__stack_pointer.value -= 16);
  view.setUint32(argv, argv + 8, true);
  view.setUint32(argv + 4, 0, true);
  new Uint8Array(view.buffer).set(new TextEncoder().encode('main\0'), argv + 8);
  return argv;
}

function flushAfterCrash({ __stack_pointer, flush }: Exports): void {
  __stack_pointer.value = STACK_BYTES;
  try {
    flush();
  } catch {
    // The program wrote over the stream itself. The crash to report is still the first one.
  }
}
