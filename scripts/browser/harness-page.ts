// Runs in the harness page: the book's kernels with none of its interface.
import manifest from '../../generated/runtimes.json' with { type: 'json' };
import { Kernel } from '../../src/runtimes/kernel.ts';
import type { Language } from '../../src/runtimes/languages.ts';

const kernels = new Map<Language, Kernel>();

function kernelFor(language: Language): Kernel {
  const folder = new URL('/runtimes/', location.href);
  if (!kernels.has(language)) kernels.set(language, new Kernel(language, manifest, folder));
  return kernels.get(language)!;
}

declare global {
  interface Window {
    kernelFor: typeof kernelFor;
  }
}

window.kernelFor = kernelFor;
