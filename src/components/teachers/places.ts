import type { RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import type { Locale } from '../../i18n/strings.ts';
import { readExercise, readExercises } from '../exercise/read.ts';
import { plainMarkdown } from './plain-markdown.ts';
import { isTag, propsOf, readPages, type Page, type Props } from './source.ts';

/** Something that can be linked to and embedded. */
export interface Place {
  readonly type: 'page' | 'figure' | 'cell' | 'exercise';
  readonly id: string;
  readonly title: string;
  readonly page: Page;
  /** The heading that it stands under. */
  readonly section: string;
  readonly props: Props;
  readonly caption: RootContent[];
}

const TYPES: Record<string, Place['type']> = {
  Figure: 'figure',
  Cell: 'cell',
  Exercise: 'exercise',
};
/** It lists every exercise, by way of a component. */
const PRACTICE = 'practice';
const NOT_FOR_STUDENTS = ['404', 'index', 'licences', 'teachers'];

/** A page's figures, cells and exercises, in reading order. */
export function placesOn(page: Page): Place[] {
  let section = page.title;
  return page.tree.children.flatMap((node) => {
    if (node.type === 'heading') section = toString(node);
    const type = isTag(node) && TYPES[node.name ?? ''];
    if (!type) return [];
    const props = propsOf(node);
    const id = String(props.id);
    const caption = plainMarkdown(node.children, page, import.meta.env.BASE_URL);
    const title =
      type === 'exercise'
        ? readExercise(id).title[page.locale]
        : String(props.title ?? toString(caption).split(/[.。](?:\s|$)|。/)[0]);
    return { type, id, title, page, section, props, caption };
  });
}

/** The pages with cells: those that can be had as notebooks. */
export const readChapters = (locale: Locale): Page[] =>
  readPages(locale).filter((page) => placesOn(page).some(({ type }) => type === 'cell'));

/** Every place in the book, once. An exercise belongs to its chapter if it has one. */
export function readPlaces(locale: Locale): Place[] {
  const pages = readPages(locale);
  const whole = (page: Page): Place => {
    const { slug: id, title } = page;
    return { type: 'page', id, title, page, section: '', props: {}, caption: [] };
  };
  const places = [
    ...pages.filter(({ slug }) => !NOT_FOR_STUDENTS.includes(slug)).map(whole),
    ...pages.filter(({ slug }) => slug !== PRACTICE).flatMap(placesOn),
  ];

  const practice = pages.find(({ slug }) => slug === PRACTICE);
  for (const { id, title } of readExercises()) {
    if (practice && !places.some((place) => place.id === id && place.type === 'exercise'))
      places.push({ ...whole(practice), type: 'exercise', id, title: title[locale] });
  }

  const twin = places.find(({ id }, index) => places.findIndex((other) => other.id === id) < index);
  if (twin) throw new Error(`Two places have the id "${twin.id}", so they would share an embed`);
  return places;
}
