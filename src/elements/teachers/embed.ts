// What an embed does in place of page/index.ts.
import { find } from '../dom.ts';
import { chooseCodeLanguage } from '../page/code-language.ts';
import { followLink, fragmentFor, type LinkTarget, type LinkValues } from '../page/links.ts';

/** Takes a link's values on behalf of the one place that it holds. */
export class BookEmbed extends HTMLElement {
  readonly #place = document.getElementById(this.dataset.place ?? '');

  /** The fragment that leads to this place in the book, in its present state. */
  get fragment(): string {
    return this.#place ? fragmentFor(this.#place) : location.hash.slice(1);
  }

  async openLink(given: LinkValues): Promise<string[]> {
    const values = new Map(given);
    if (chooseCodeLanguage(values.get('lang') ?? '')) values.delete('lang');
    const target = this.querySelector('live-figure') ?? this.#place!;
    await customElements.whenDefined(target.localName);
    return (target as Element & LinkTarget).openLink(values);
  }
}

customElements.define('book-embed', BookEmbed);
const embed = find<BookEmbed>(document, 'book-embed');

function follow(): void {
  // `at` would scroll the place into view, and take the course page round the frame along with it.
  const values = new URLSearchParams(location.hash.slice(1));
  if (values.get('at') === embed.dataset.place) {
    values.delete('at');
    history.replaceState(null, '', `#${values}`);
  }
  void followLink(chooseCodeLanguage);
}
addEventListener('hashchange', follow);
follow();

const inBook = find<HTMLAnchorElement>(document, '[data-part=in-book]');
for (const type of ['click', 'auxclick', 'contextmenu'])
  inBook.addEventListener(type, () => (inBook.hash = embed.fragment));
