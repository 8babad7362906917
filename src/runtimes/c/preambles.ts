import { CLANG } from './flags.ts';
import type { Toolchain } from './toolchain.ts';

/** Each takes 10 to 25 MB. */
const KEPT = 4;
const COMMENT_OR_INCLUDE = /\s*(?:\/\/.*|\/\*[^]*?\*\/|#[ \t]*include[ \t]*(<.+?>|".+?"))/gy;

/** Debugging information for the library's functions would take most of a traced compile. */
const UNDESCRIBED = {
  from: '#pragma clang attribute push(__attribute__((nodebug)), apply_to = hasType(functionType))',
  to: '#pragma clang attribute pop',
};

/** Precompiles the includes that a program starts with, which are most of C++'s compile time. */
export class Preambles {
  readonly #toolchain: Toolchain;
  /** File names by flags and includes, the least recently used first. */
  readonly #files = new Map<string, string>();

  constructor(toolchain: Toolchain) {
    this.#toolchain = toolchain;
  }

  /** The flags that load the source's includes ready-made. Their guards then skip them. */
  flagsFor(source: string, flags: string[]): string[] {
    const headers = [...source.matchAll(COMMENT_OR_INCLUDE)].flatMap(([, name]) => name ?? []);
    if (headers.length === 0) return [];
    const key = [...flags, ...headers].join();
    const file = this.#files.get(key) ?? this.#build(headers, flags);
    // The compile that follows reports a bad include, on the reader's own line.
    if (!file) return [];
    this.#files.delete(key);
    this.#files.set(key, file);
    return ['-include-pch', file, '-fno-validate-pch'];
  }

  #build(headers: string[], flags: string[]): string | undefined {
    if (this.#files.size === KEPT) this.#files.delete(this.#files.keys().next().value!);
    const taken = new Set(this.#files.values());
    const file = Array.from({ length: KEPT }, (_, i) => `${i}.pch`).find((f) => !taken.has(f))!;
    const includes = headers.map((name) => `#include ${name}`);
    this.#toolchain.write(
      `${file}.hpp`,
      [UNDESCRIBED.from, ...includes, UNDESCRIBED.to].join('\n'),
    );
    const emit = ['-emit-pch', '-fpch-instantiate-templates', `${file}.hpp`];
    return this.#toolchain.make(file, ...CLANG, ...flags, ...emit).ok ? file : undefined;
  }
}
