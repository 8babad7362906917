import { readFile } from 'node:fs/promises';
import type { Pack } from '../pack.ts';

// A notebook's variables are globals, so a cell's own `class Set` or `const Map` replaces the real
// one. The worker's code keeps the originals.
const BUILT_INS = `Array, BigInt, Date, Error, JSON, Map, Math, Number, Object, Promise, Proxy, Reflect,
  RegExp, Set, String, Symbol, WeakMap, WeakSet, clearInterval, clearTimeout, performance,
  queueMicrotask, self, setInterval, setTimeout`;

const BUNDLED = [
  'acorn',
  'acorn-walk',
  'magic-string',
  'node-inspect-extracted',
  'sucrase',
  'valibot',
];

async function notice(name: string): Promise<[string, Uint8Array]> {
  const file = name === 'valibot' ? 'LICENSE.md' : 'LICENSE';
  return [`${name}.txt`, await readFile(`node_modules/${name}/${file}`)];
}

export default {
  languages: ['ts', 'js'],
  notices: async () => Object.fromEntries(await Promise.all(BUNDLED.map(notice))),
  bundle: {
    banner: { js: `'use strict'; { const { ${BUILT_INS} } = globalThis;` },
    footer: { js: '}' },
  },
} satisfies Pack;
