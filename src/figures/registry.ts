import { loadStrings, type Locale, type Translate } from '../i18n/strings.ts';
import type { FigureKind } from './figure.ts';

const kinds = import.meta.glob<FigureKind>('./kinds/*.ts', { import: 'default' });

/** A figure's code and strings. Each kind is its own download. */
export async function loadFigure(
  name: string,
  locale: Locale,
): Promise<{ kind: FigureKind; t: Translate }> {
  const load = kinds[`./kinds/${name}.ts`];
  if (!load) throw new Error(`There is no figure kind "${name}" in src/figures/kinds`);
  const kind = await load();
  return { kind, t: await loadStrings(locale, 'figures', ...(kind.strings ?? [])) };
}
