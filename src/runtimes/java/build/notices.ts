import { globSync, readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { zipSync } from 'fflate';
import { manifest, unpackRelease } from './release.ts';

const ENGINE = resolve(import.meta.dirname, '..');
/** Of the JDK's modules, only `java.base` and the compiler are published. */
const OTHER_MODULE = /^legal\/TEMURIN[^/]*\/(?!(java\.base|java\.compiler|jdk\.compiler)\/)/;
const BUNDLED_PACKAGES = [
  'effect',
  'fflate',
  'magic-string',
  'tree-sitter-java',
  'web-tree-sitter',
];

/** The package's legal files and source offer, and the source of everything that we add to it. */
export async function notices(): Promise<Record<string, Uint8Array>> {
  const release = await unpackRelease();
  const legal = manifest.files
    .filter(({ path }) => path.startsWith('legal/') && !OTHER_MODULE.test(path))
    .map(({ path }) => [relative('legal', path), readFileSync(`${release}/${path}`)]);
  const bundled = BUNDLED_PACKAGES.map((name) => [
    `${name}-MIT.txt`,
    readFileSync(`node_modules/${name}/LICENSE`),
  ]);
  const sources = globSync(`${ENGINE}/**/*.{ts,java}`)
    .sort()
    .map((path) => [relative(ENGINE, path), readFileSync(path)]);
  return {
    ...Object.fromEntries([...legal, ...bundled]),
    'NOTICE.txt': readFileSync(`${ENGINE}/NOTICE.txt`),
    'release.json': readFileSync(`${release}/release.json`),
    'engine-source.zip': zipSync(Object.fromEntries(sources), { mtime: '2000-01-01T12:00' }),
  };
}
