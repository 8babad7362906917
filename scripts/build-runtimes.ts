// Bundles each language's worker, and copies its files from the pinned packages into public/.
import { createHash } from 'node:crypto';
import { existsSync, globSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { WORKER_FILE, type Asset, type Manifest, type Pack } from '../src/runtimes/pack.ts';

const ROOT = process.env.OUT_ROOT ?? '.';
const OUT = `${ROOT}/public/runtimes`;
const leftOut = process.env.WITHOUT_JAVA === '1' ? ['java'] : [];

function write(path: string, content: Uint8Array | string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

// Gzipped here because some files are past the 25 MiB cap of common hosts, and named .bin so that
// no server takes that for a transfer encoding and has the browser undo it.
function publish(folder: string, name: string, content: Uint8Array): Asset {
  const hash = createHash('sha256').update(content).digest('hex').slice(0, 12);
  const path = `${folder}/${basename(name)}.${hash}.bin`;
  if (!existsSync(`${OUT}/${path}`)) write(`${OUT}/${path}`, gzipSync(content, { level: 9 }));
  return { path, bytes: statSync(`${OUT}/${path}`).size };
}

async function bundleWorker(folder: string, pack: Pack): Promise<Uint8Array> {
  const { outputFiles } = await build({
    entryPoints: [`src/runtimes/${folder}/worker.ts`],
    bundle: true,
    format: 'iife',
    minify: true,
    target: 'es2023',
    ...pack.bundle,
    write: false,
  });
  return outputFiles[0]!.contents;
}

const manifest: Manifest = {};
rmSync(`${ROOT}/public/licences`, { recursive: true, force: true });

for (const file of globSync('src/runtimes/*/pack.ts').sort()) {
  const folder = basename(dirname(file));
  if (leftOut.includes(folder)) continue;
  const { default: pack } = (await import(pathToFileURL(resolve(file)).href)) as { default: Pack };
  const worker = await bundleWorker(folder, pack);
  for (const language of pack.languages) {
    const files = Object.entries({ [WORKER_FILE]: worker, ...(await pack.files?.(language)) });
    manifest[language] = Object.fromEntries(
      files.map(([name, content]) => [name, publish(folder, name, content)]),
    );
  }
  for (const [path, content] of Object.entries((await pack.notices?.()) ?? {})) {
    write(`${ROOT}/public/licences/${folder}/${path}`, content);
  }
}

const assets = Object.values(manifest).flatMap((files) => Object.values(files));
const current = new Set(assets.map(({ path }) => resolve(OUT, path)));
for (const file of globSync(`${OUT}/*/*`)) if (!current.has(resolve(file))) rmSync(file);
write(`${ROOT}/generated/runtimes.json`, JSON.stringify(manifest));
