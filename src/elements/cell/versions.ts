import { find } from '../dom.ts';
import type { CellLanguage, Version } from './program.ts';

export interface BuiltVersion {
  readonly version: Version;
  /** The code as Shiki coloured it. */
  readonly code: Element;
}

/** The book's code for a cell in each language, as `CellFrame.astro` wrote it into the page. */
export function readVersions(cell: HTMLElement): Map<CellLanguage, BuiltVersion> {
  const facts = JSON.parse(cell.dataset.versions!) as Omit<Version, 'source'>[];
  return new Map(
    facts.map((fact, index) => {
      const holder =
        index === 0
          ? find(cell, '.cell-code')
          : find<HTMLTemplateElement>(cell, `template[data-language=${fact.language}]`).content;
      const code = find(holder, 'pre');
      return [fact.language, { version: { ...fact, source: code.textContent }, code }];
    }),
  );
}
