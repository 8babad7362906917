// What the build compiles once, so that no reader's device has to at every start.
import { readFileSync } from 'node:fs';
import { cachedFiles } from '../build-cache.ts';
import { CLANG, RUNTIME_FLAGS, RUNTIME_OBJECT } from './flags.ts';
import { precompile, READY_MADE, sourceOf } from './preambles.ts';
import { Toolchain } from './toolchain.ts';

type Files = Record<string, Uint8Array>;

const CACHE = '.cache/c';
const RECIPE = ['flags.ts', 'preambles.ts', 'prebuilt.ts', 'toolchain.ts'];

async function compile(llvm: Uint8Array<ArrayBuffer>, archives: Uint8Array[]): Promise<Files> {
  const toolchain = new Toolchain(await WebAssembly.compile(llvm), archives);
  const failure = [
    toolchain.make(RUNTIME_OBJECT, ...CLANG, ...RUNTIME_FLAGS, '-emit-obj', '/support/runtime.c'),
    precompile(toolchain, READY_MADE),
  ].find(({ ok }) => !ok);
  if (failure) throw new Error(failure.text);
  const names = [RUNTIME_OBJECT, READY_MADE.file, sourceOf(READY_MADE.file)];
  return Object.fromEntries(names.map((name) => [name, toolchain.read(name)]));
}

/** Our support code as an object file, and C++'s usual preamble, by name. */
export function prebuilt(llvm: Uint8Array<ArrayBuffer>, archives: Uint8Array[]): Promise<Files> {
  const recipe = RECIPE.map((name) => readFileSync(`${import.meta.dirname}/${name}`));
  return cachedFiles(CACHE, [llvm, ...archives, ...recipe], () => compile(llvm, archives));
}
