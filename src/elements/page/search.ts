import { loadStrings } from '../../i18n/strings.ts';
import { create, find, pageLocale } from '../dom.ts';

interface Section {
  readonly title: string;
  readonly url: string;
  readonly excerpt: string;
}

interface Pagefind {
  debouncedSearch(query: string): Promise<{
    results: { data(): Promise<{ meta: { title: string }; sub_results: Section[] }> }[];
  } | null>;
}

const PAGES_SHOWN = 6;
const SECTIONS_SHOWN = 3;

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
      // Pagefind splits 递归 into two words, and would rank any page with either of them.
      const phrase = /^\p{Script=Han}+$/u.test(query)
        ? await pagefind.debouncedSearch(`"${query}"`)
        : undefined;
      if (phrase === null) return;
      const found = phrase?.results.length ? phrase : await pagefind.debouncedSearch(query);
      if (!found) return;
      const pages = await Promise.all(
        found.results.slice(0, PAGES_SHOWN).map((page) => page.data()),
      );
      const items = pages.flatMap(({ meta, sub_results: sections }) =>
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
