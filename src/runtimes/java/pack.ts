import { createHash } from 'node:crypto';
import { existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { unzipSync, zipSync } from 'fflate';
import type { Pack } from '../pack.ts';
import { buildArchives, PARSER_FILES } from './build/archives.ts';
import { notices } from './build/notices.ts';
import { CACHE, manifest } from './build/release.ts';
import type { ClassFiles } from './javac.ts';

const INPUTS = ['build/*.ts', 'support/*.java', 'class-file.ts', 'javac.ts', 'modified-utf8.ts'];

/** Trimming the JDK and compiling the support code take seconds, so the latest result is kept. */
async function cachedArchives(): Promise<ClassFiles> {
  const hash = createHash('sha256').update(manifest.contentHash);
  const inputs = globSync(INPUTS.map((pattern) => `${import.meta.dirname}/${pattern}`)).sort();
  for (const path of [...inputs, ...PARSER_FILES]) hash.update(readFileSync(path));
  const path = `${CACHE}/${hash.digest('hex')}.zip`;

  if (!existsSync(path)) {
    mkdirSync(CACHE, { recursive: true });
    for (const stale of globSync(`${CACHE}/*.zip`)) rmSync(stale);
    writeFileSync(path, zipSync(await buildArchives(), { level: 0 }));
  }
  return unzipSync(readFileSync(path));
}

export default {
  languages: ['java'],
  files: cachedArchives,
  notices,
  bundle: {
    // Neither is used: the engine hands every loader its bytes.
    define: { 'import.meta.url': '"blob:"' },
    external: ['fs/promises', 'module'],
  },
} satisfies Pack;
