import { loadStrings } from '../../i18n/strings.ts';
import { create, find, pageLocale } from '../dom.ts';

interface Section {
  readonly title: string;
  readonly url: string;
  readonly excerpt: string;
}

interface Page {
  readonly meta: { readonly title: string };
  readonly content: string;
  readonly sub_results: Section[];
}

interface Pagefind {
  debouncedSearch(query: string): Promise<{ results: { data(): Promise<Page> }[] } | null>;
}

const PAGES_SHOWN = 6;
const SECTIONS_SHOWN = 3;

/** Pagefind splits 递归 into two words, so pages with the query just as it was typed go first. */
function bestFirst(pages: Page[], query: string): Page[] {
  const has = (text: string): number =>
    Number(text.replaceAll('\u200b', '').toLowerCase().includes(query.toLowerCase()));
  const score = ({ meta, content }: Page): number => has(meta.title) + has(content);
  return pages.toSorted((a, b) => score(b) - score(a));
}

function resultItem(page: string, { title, url, excerpt }: Section): HTMLElement {
  // Pagefind escapes the book's own text and adds only <mark>.
  const text = create('p', { innerHTML: excerpt });
  const heading = create('strong', {}, title === page ? page : `${page} › ${title}`);
  return create('li', {}, create('a', { href: url }, heading, text));
}

/** Pagefind's index and code are fetched on the first key typed, not with the page. */
export class BookSearch extends HTMLElement {
  connectedCallback(): void {
    const dialog = find<HTMLDialogElement>(this, 'dialog');
    find(this, ':scope > button').onclick = () => dialog.showModal();
    dialog.onclick = ({ target }) => {
      if (target === dialog || (target as Element).closest('a, button')) dialog.close();
    };
    const input = find<HTMLInputElement>(this, 'input');
    input.oninput = () => void this.#search(input.value.trim());
    addEventListener('keydown', (event) => {
      if (event.key !== 'k' || !(event.ctrlKey || event.metaKey) || event.defaultPrevented) return;
      event.preventDefault();
      dialog.showModal();
    });
  }

  async #search(query: string): Promise<void> {
    const t = await loadStrings(pageLocale, 'site');
    const status = find(this, '[role=status]');
    try {
      const address = `${import.meta.env.BASE_URL}pagefind/pagefind.js`;
      const pagefind = (await import(/* @vite-ignore */ address)) as Pagefind;
      const found = await pagefind.debouncedSearch(query);
      if (!found) return;
      const pages = await Promise.all(found.results.map((page) => page.data()));
      const items = bestFirst(pages, query)
        .slice(0, PAGES_SHOWN)
        .flatMap(({ meta, sub_results: sections }) =>
          sections.slice(0, SECTIONS_SHOWN).map((section) => resultItem(meta.title, section)),
        );
      find(this, 'ul').replaceChildren(...items);
      status.textContent =
        query &&
        t(items.length ? 'search.found' : 'search.nothing', { count: items.length, query });
    } catch {
      status.textContent = t('search.unavailable');
    }
  }
}
