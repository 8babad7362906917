// What every page does: follow its link, and copy links to its places.
import { chooseCodeLanguage } from './code-language.ts';
import { copyLink, followLink, fragmentFor } from './links.ts';

addEventListener('hashchange', () => void followLink(chooseCodeLanguage));
void followLink(chooseCodeLanguage);

document.addEventListener('click', ({ target }) => {
  const control = (target as Element).closest<HTMLAnchorElement>('.copy-link, .sl-anchor-link');
  if (!control) return;
  const place = document.getElementById(control.dataset.place ?? control.hash.slice(1));
  if (place) void copyLink(fragmentFor(place));
});
