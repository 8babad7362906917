import { readdirSync, statSync } from 'node:fs';
import { cp } from 'node:fs/promises';

/** Copies the site into a folder that is new or empty. */
export async function writeSite(site: string, folder: string): Promise<void> {
  const existing = statSync(folder, { throwIfNoEntry: false });
  if (existing && !existing.isDirectory()) {
    throw new Error(`"${folder}" is a file, not a folder. Nothing was written.`);
  }
  if (existing && readdirSync(folder).length > 0) {
    throw new Error(`"${folder}" is not empty. Nothing was written: name a new or empty folder.`);
  }
  try {
    await cp(site, folder, { recursive: true, force: false, dereference: true });
  } catch (cause) {
    throw new Error(`Could not write the site to "${folder}": ${(cause as Error).message}`, {
      cause,
    });
  }
}
