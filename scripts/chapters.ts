import { globSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';

/** The name of each English page in content/docs. */
export function pageSlugs(): string[] {
  return globSync('content/docs/*.mdx')
    .map((file) => basename(file, '.mdx'))
    .sort();
}

/** A page's cells in reading order, each with the outcome that it should have. */
export function cellsOf(slug: string): { id: string; expect: string }[] {
  const tags = readFileSync(`content/docs/${slug}.mdx`, 'utf8').match(/<Cell\s[^]*?\/>/g) ?? [];
  return tags.map((tag) => ({
    id: /\sid="(.+?)"/.exec(tag)![1]!,
    expect: /\sexpect="(.+?)"/.exec(tag)?.[1] ?? 'ok',
  }));
}
