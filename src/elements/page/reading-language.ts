import { fragmentFor } from './links.ts';

const PLACES = 'main :is(h2, h3, figure, code-cell, [data-place-marker])[id]';

/** The place that the reader last used if it is still in view, or else the first one that is. */
function currentPlace(lastUsed: Element | undefined): Element | undefined {
  const inView = (place: Element): boolean => {
    const { top, bottom } = place.getBoundingClientRect();
    return bottom > 60 && top < innerHeight;
  };
  if (lastUsed && inView(lastUsed)) return lastUsed;
  if (scrollY === 0) return undefined;
  const places = [...document.querySelectorAll(PLACES)];
  return places.find(inView) ?? places.findLast((place) => place.getBoundingClientRect().top < 0);
}

/** Points the links to the other reading language at the same place, in the same state. */
export function keepPlaceAcrossLanguages(links: Iterable<HTMLAnchorElement>): void {
  let lastUsed: Element | undefined;
  for (const type of ['click', 'input']) {
    document.addEventListener(
      type,
      ({ target }) => (lastUsed = (target as Element).closest(PLACES) ?? lastUsed),
      true,
    );
  }
  for (const link of links) {
    link.addEventListener('click', () => {
      const place = currentPlace(lastUsed);
      // A link that names no place carries a whole program or hand-in, which must come along.
      const carriesWork = /^#(?!at=).*(code|work)[^=&]*=/.test(location.hash);
      link.hash = place && !carriesWork ? fragmentFor(place) : location.hash;
    });
  }
}
