import { loadStrings, localeOf, type Translate } from '../../i18n/strings.ts';

/** Strings in the language of the page that is being built. */
export function pageStrings(
  astro: { currentLocale?: string | undefined },
  ...areas: string[]
): Promise<Translate> {
  return loadStrings(localeOf(astro.currentLocale), ...areas);
}
