import { createHash } from 'node:crypto';
import { existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { unzipSync, zipSync } from 'fflate';

type Files = Record<string, Uint8Array>;

/** Files that take seconds to make. The latest are kept in `folder` until an input changes. */
export async function cachedFiles(
  folder: string,
  inputs: readonly (Uint8Array | string)[],
  make: () => Promise<Files>,
): Promise<Files> {
  const hash = createHash('sha256');
  for (const input of inputs) hash.update(input);
  const path = `${folder}/${hash.digest('hex')}.zip`;

  if (!existsSync(path)) {
    mkdirSync(folder, { recursive: true });
    for (const stale of globSync(`${folder}/*.zip`)) rmSync(stale);
    writeFileSync(path, zipSync(await make(), { level: 0 }));
  }
  return unzipSync(readFileSync(path));
}
