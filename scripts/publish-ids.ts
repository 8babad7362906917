// Adds the built site's new ids to the list of published ones. It never takes one away.
import { readFileSync, writeFileSync } from 'node:fs';
import { builtPages, isBookPage, placesIn } from './built-site.ts';

const LIST = 'test/fixtures/published-ids.json';
const published = JSON.parse(readFileSync(LIST, 'utf8')) as Record<string, string[]>;
for (const [address, page] of builtPages()) {
  if (!isBookPage(address) || address.startsWith('zh/')) continue;
  published[address] = [...new Set([...(published[address] ?? []), ...placesIn(page)])];
}
writeFileSync(LIST, `${JSON.stringify(published, null, 1)}\n`);
