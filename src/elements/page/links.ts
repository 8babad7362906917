import { create } from '../dom.ts';
import { clearToasts, toast } from './toast.ts';

export type LinkValues = ReadonlyMap<string, string>;

/** An element that a link can put into a state: a figure, a cell, an exercise. */
export interface LinkTarget {
  /** Resolves to the names of the values that it could not use. */
  openLink(values: LinkValues): Promise<string[]>;
  /** Its present state, apart from `at`. */
  linkValues(): Record<string, string | number>;
}

const LONGEST_SHOWN = 40;

function linkTarget(place: Element): Element & Partial<LinkTarget> {
  return place.querySelector(':scope > live-figure') ?? place;
}

/** The fragment that leads to a place in its present state, without the `#`. */
export function fragmentFor(place: Element): string {
  const values = Object.entries(linkTarget(place).linkValues?.() ?? {}).filter(
    ([, value]) => value !== '',
  );
  if (values.length === 0) return place.id;
  return String(
    new URLSearchParams([
      ['at', place.id],
      ...values.map(([name, value]) => [name, String(value)]),
    ]),
  );
}

export async function copyLink(fragment: string): Promise<void> {
  const { href } = new URL(`#${fragment}`, location.href);
  clearToasts();
  try {
    await navigator.clipboard.writeText(href);
    await toast('link.copied', {}, { brief: true });
  } catch {
    // No clipboard on plain HTTP or in a frame, so the reader copies it from here.
    const box = await toast('link.copy-yourself');
    const field = create('input', {
      value: href,
      readOnly: true,
      ariaLabel: box.firstChild!.textContent,
    });
    box.lastChild!.before(field);
    field.select();
  }
}

function reportUnused(parts: string[]): void {
  const shown = parts.map((part) =>
    part.length > LONGEST_SHOWN ? `${part.slice(0, LONGEST_SHOWN)}…` : part,
  );
  if (shown.length > 0) void toast('link.unused', { parts: shown.slice(0, 5).join(', ') });
}

async function open(target: Element & Partial<LinkTarget>, values: LinkValues): Promise<string[]> {
  if (target.localName.includes('-')) await customElements.whenDefined(target.localName);
  return (await target.openLink?.(values)) ?? [...values.keys()];
}

/** Acts on the address's fragment. An element with `data-takes-links` gets those that name no place. */
export async function followLink(onLanguage: (name: string) => boolean): Promise<void> {
  const values = new Map(new URLSearchParams(location.hash.slice(1)));
  clearToasts();
  if (!location.hash.includes('=')) {
    const [id] = values.keys();
    if (id && id !== 'top' && !document.getElementById(id)) reportUnused([`#${id}`]);
    return;
  }

  const given = new Map(values);
  const at = values.get('at');
  const place =
    at === undefined ? document.querySelector('[data-takes-links]') : document.getElementById(at);
  if (place) values.delete('at');
  if (!place?.hasAttribute('data-takes-links') && onLanguage(values.get('lang') ?? ''))
    values.delete('lang');

  const unused = place ? await open(linkTarget(place), values) : [...values.keys()];
  if (at !== undefined) place?.scrollIntoView();
  reportUnused(unused.map((name) => `${name}=${given.get(name) ?? ''}`));
}
