import { LANGUAGES } from '../../runtimes/languages.ts';
import type { Asset } from '../../runtimes/pack.ts';
import type { Edition } from '../edition.ts';
import { assetsOf, dropRuntimes, keepFiles, keepRuntimes, keptAssetPaths } from '../keep.ts';
import {
  clientNotes,
  current,
  editionCalled,
  editionNotes,
  isBeingReplaced,
  savedNotes,
  scope,
} from './scope.ts';

async function otherEditions(): Promise<Edition[]> {
  const editions = await Promise.all((await editionNotes.names()).map(editionCalled));
  return editions
    .filter((edition) => edition !== undefined)
    .filter((edition) => edition !== current);
}

/** If the reader has saved the book, fetches whatever this edition lacks of it. */
export async function completeSavedBook(): Promise<void> {
  const languages = await savedNotes.get('book');
  if (!languages) return;
  await keepFiles(current, current.paths);
  await keepRuntimes(current, languages);
}

/** A language that came by being used is shown as saved too, so it must not be lost either. */
async function noteLanguagesOf(editions: Edition[]): Promise<void> {
  const noted = await savedNotes.get('book');
  if (!noted) return;
  const kept = await keptAssetPaths(current);
  const isWhole = (assets: Asset[]): boolean =>
    assets.length > 0 && assets.every(({ path }) => kept.has(path));
  const languages = LANGUAGES.filter(
    (language) =>
      noted.includes(language) ||
      editions.some((edition) => isWhole(assetsOf(edition, [language]))),
  );
  await savedNotes.set('book', languages);
}

/** Fetches this edition's version of what the reader has. If it fails, the old worker stays. */
export async function takeOverCopies(): Promise<void> {
  await editionNotes.set(current.contents.id, current.contents);
  const others = await otherEditions();
  const kept = await Promise.all(others.map((edition) => edition.keptPaths()));
  const paths = kept.flatMap((paths) => [...paths]);
  // Scripts are renamed when they change, and only running a page tells which of them it needs.
  const scripts = current.paths.filter((path) => path.startsWith('_astro/'));
  if (paths.length > 0) await keepFiles(current, [...paths, ...scripts]);
  await noteLanguagesOf(others);
  await completeSavedBook();
}

async function editionsOpen(): Promise<Set<string | undefined>> {
  const ids = new Set<string | undefined>();
  for (const client of await clientNotes.names()) {
    if (await scope.clients.get(client)) ids.add(await clientNotes.get(client));
    else await clientNotes.delete(client);
  }
  return ids;
}

/** Removes the earlier editions that no open page is using, and their runtimes. */
export async function sweep(): Promise<void> {
  const open = await editionsOpen();
  if (isBeingReplaced()) return;
  // Notes are in the order of writing. A later edition is one whose install broke off, to be resumed.
  const ids = await editionNotes.names();
  const earlier = ids.slice(0, Math.max(0, ids.indexOf(current.contents.id)));
  const spared = [current];
  for (const edition of await otherEditions()) {
    const { id } = edition.contents;
    if (earlier.includes(id) && !open.has(id)) {
      await caches.delete(edition.cacheName);
      await editionNotes.delete(id);
    } else spared.push(edition);
  }
  // A page that is newer than this worker may have fetched runtimes that it has not heard of.
  if ([...open].some((id) => !ids.includes(id!))) return;
  await dropRuntimes(
    current,
    spared.flatMap((edition) => assetsOf(edition, LANGUAGES)),
  );
}
