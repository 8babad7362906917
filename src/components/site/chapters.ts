import type { StarlightRouteData } from '@astrojs/starlight/route-data';

export interface Part {
  readonly label: string;
  readonly pages: { label: string; href: string; isCurrent: boolean; number: number | undefined }[];
}

/** The book's contents. The last part holds tools rather than chapters, so it is not numbered. */
export function partsOf({ sidebar }: StarlightRouteData): Part[] {
  let number = 0;
  const groups = sidebar.filter((entry) => entry.type === 'group');
  return groups.map((group) => ({
    label: group.label,
    pages: group.entries
      .filter((entry) => entry.type === 'link')
      .map((link) => ({ ...link, number: group === groups.at(-1) ? undefined : ++number })),
  }));
}
