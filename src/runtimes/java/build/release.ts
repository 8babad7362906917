import { existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import {
  extractTraceJVMRuntimeArchive,
  type TraceJVMRuntimeArchiveFile,
} from '@tracecode/tracejvm/runtime-package';

interface Manifest {
  readonly contentHash: string;
  readonly archive: { readonly path: string };
  readonly files: TraceJVMRuntimeArchiveFile[];
}

export const locate = createRequire(import.meta.url).resolve;
export const CACHE = resolve('.cache/java');

const FOLDER = resolve(dirname(locate('@tracecode/tracejvm/package.json')), 'runtime-release');
export const manifest = JSON.parse(readFileSync(`${FOLDER}/manifest.json`, 'utf8')) as Manifest;

/** The folder of the package's release, which is checked and unpacked on first use. */
export async function unpackRelease(): Promise<string> {
  const destination = `${CACHE}/${manifest.contentHash}`;
  if (!existsSync(destination)) {
    const archivePath = `${FOLDER}/${manifest.archive.path}`;
    // Moved into place only when whole, in case the build is interrupted.
    const partial = `${destination}.partial`;
    rmSync(partial, { recursive: true, force: true });
    await extractTraceJVMRuntimeArchive({
      archivePath,
      destination: partial,
      files: manifest.files,
    });
    renameSync(partial, destination);
  }
  return destination;
}
