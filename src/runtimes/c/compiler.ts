import {
  CLANG,
  COMPILE_FLAGS,
  LINK_COMMAND,
  PROGRAM_FILE,
  SOURCE_FILE,
  type Dialect,
} from './flags.ts';
import { NEXT_LENIENCY, STRICT, type Leniency } from './leniency.ts';
import { Preambles } from './preambles.ts';
import type { Toolchain, ToolResult } from './toolchain.ts';

const size = (leniency: Leniency): number => Object.values(leniency).flat().length;

/** A compiled source, with the compiler's warnings or errors and what it took to compile it. */
export interface Compiled extends ToolResult {
  readonly leniency: Leniency;
}

/** Turns a source into `main.o`, and that into `PROGRAM_FILE`. */
export class Compiler {
  readonly #toolchain: Toolchain;
  readonly #preambles: Preambles;

  constructor(toolchain: Toolchain) {
    this.#toolchain = toolchain;
    this.#preambles = new Preambles(toolchain);
  }

  /** Compiles the reader's source as it is. */
  compile(dialect: Dialect, source: string): Compiled {
    return this.#leniently(dialect, source, ['-emit-obj', '-debug-info-kind=line-tables-only']);
  }

  /** Gives the diagnostics that `compile` would, sooner. */
  check(dialect: Dialect, source: string): Compiled {
    return this.#leniently(dialect, source, ['-fsyntax-only']);
  }

  /** Compiles an instrumented source, with the types of its variables described in full. */
  compileTraced(dialect: Dialect, source: string, leniency: Leniency): ToolResult {
    const tracing = ['-w', '-debug-info-kind=standalone', '-include', '/support/trace.h'];
    return this.#clang(dialect, source, leniency, ['-emit-obj', ...tracing]);
  }

  link(dialect: Dialect): ToolResult {
    return this.#toolchain.make(PROGRAM_FILE, ...LINK_COMMAND[dialect], 'main.o');
  }

  #leniently(dialect: Dialect, source: string, action: string[]): Compiled {
    let leniency = STRICT;
    for (;;) {
      const result = this.#clang(dialect, source, leniency, action);
      if (result.ok) return { ...result, leniency };
      const next = NEXT_LENIENCY[dialect](result.text, source, leniency);
      if (size(next) === size(leniency)) return { ...result, leniency };
      leniency = next;
    }
  }

  #clang(dialect: Dialect, source: string, leniency: Leniency, action: string[]): ToolResult {
    const flags = [...COMPILE_FLAGS[dialect], ...leniency.language];
    const preamble = dialect === 'cpp' ? this.#preambles.flagsFor(source, flags) : [];
    const file = SOURCE_FILE[dialect];
    this.#toolchain.write(file, source);
    this.#toolchain.write('prototypes.h', leniency.prototypes.join(''));
    return this.#toolchain.make(
      'main.o',
      ...CLANG,
      ...flags,
      ...preamble,
      ...leniency.macros,
      ...(leniency.prototypes.length > 0 ? ['-include', 'prototypes.h'] : []),
      ...action,
      file,
    );
  }
}
