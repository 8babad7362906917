import type { Ending, Job } from '../protocol.ts';
import type { Engine, Io } from '../worker/engine.ts';
import { Compiler } from './compiler.ts';
import { crashEnding, STACK_FRAMES } from './crash.ts';
import { compileError, linkError, warnsOfNarrowLong } from './diagnostics.ts';
import { execute, mainOf } from './execute.ts';
import { PROGRAM_FILE, type Dialect } from './flags.ts';
import { Toolchain } from './toolchain.ts';

/** Compiles, links and runs C and C++. */
export async function startEngine(files: Record<string, ArrayBuffer>): Promise<Engine> {
  Error.stackTraceLimit = STACK_FRAMES;
  const archives = Object.keys(files).flatMap((name) =>
    name.endsWith('.tar') ? files[name]! : [],
  );
  const toolchain = new Toolchain(await WebAssembly.compile(files['llvm.wasm']!), archives);
  const compiler = new Compiler(toolchain);

  async function run({ language, source, stdin }: Job, io: Io): Promise<Ending> {
    const dialect = language as Dialect;
    if (io.tracer) io.untraceable('cannot-parse');
    const compiled = compiler.compile(dialect, source);
    if (!compiled.ok) return compileError(compiled.text, source);
    const linked = compiler.link(dialect);
    if (!linked.ok) return linkError(linked.text, source);
    const module = new WebAssembly.Module(toolchain.read(PROGRAM_FILE));
    if (!mainOf(module)) return { outcome: 'compile-error', hint: 'c-no-main' };

    const warnings = compiled.text + linked.text;
    io.stderr(warnings);
    const execution = execute(module, stdin, io);
    const ending: Ending =
      'crash' in execution
        ? crashEnding(execution.crash, toolchain, warnings)
        : exitEnding(execution.status);
    const narrowLong = execution.narrowLong || warnsOfNarrowLong(warnings);
    return { ...ending, hint: ending.hint ?? (narrowLong ? 'c-narrow-long' : undefined) };
  }
  return { run };
}

function exitEnding(status: number): Ending {
  if (status === 0) return { outcome: 'ok' };
  return { outcome: 'runtime-error', message: `exit status ${status}`, hint: 'c-exit-status' };
}
