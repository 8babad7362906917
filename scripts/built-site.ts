import { globSync, readFileSync } from 'node:fs';
import { parseHTML } from 'linkedom';

/** What a link can lead to: a heading, a figure, a cell or an exercise. */
const PLACES = 'main :is(h2, h3, figure, code-cell, [data-place-marker])[id]';

/** Every page of a built site, by its address below the base path. */
export function builtPages(folder = 'dist'): Map<string, Document> {
  const files = globSync('**/*.html', { cwd: folder }).filter(
    (file) => !file.startsWith('licences/') || file === 'licences/index.html',
  );
  return new Map(
    files
      .sort()
      .map((file) => [
        file.replace(/index\.html$/, ''),
        parseHTML(readFileSync(`${folder}/${file}`, 'utf8')).document as unknown as Document,
      ]),
  );
}

export function placesIn(page: Document): string[] {
  return [...page.querySelectorAll(PLACES)].map((place) => place.id);
}

/** The pages that a reader browses, as against embeds. */
export function isBookPage(address: string): boolean {
  return !/^(zh\/)?embed\//.test(address);
}
