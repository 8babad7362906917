import { globSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseFrontmatter } from '@astrojs/markdown-remark';
import type { Nodes, Root } from 'mdast';
import type { MdxJsxFlowElement, MdxJsxTextElement } from 'mdast-util-mdx';
import remarkGfm from 'remark-gfm';
import remarkMath from 'remark-math';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import type { Locale } from '../../i18n/strings.ts';
import { remarkHeadingIds } from '../../markdown/heading-ids.ts';

/** A page of the book as its author wrote it. */
export interface Page {
  readonly slug: string;
  readonly locale: Locale;
  readonly title: string;
  readonly description: string;
  readonly tree: Root;
}

export type Tag = MdxJsxFlowElement | MdxJsxTextElement;
export type Props = Record<string, string | number | boolean>;

const mdx = unified().use(remarkParse).use(remarkMdx).use(remarkGfm).use(remarkMath);

/** What goes before a page's name in its address, and in content/docs. */
export const localeFolder = (locale: Locale): string => (locale === 'en' ? '' : `${locale}/`);

/** A page's address, from the root of the site. */
export const pagePath = (slug: string, locale: Locale): string =>
  localeFolder(locale) + (slug === 'index' ? '' : `${slug}/`);

export function readPages(locale: Locale): Page[] {
  const files = globSync(`content/docs/${localeFolder(locale)}*.mdx`).sort();
  return files.map((path) => {
    const { frontmatter, content } = parseFrontmatter(readFileSync(path, 'utf8'));
    const tree = mdx.parse(content);
    remarkHeadingIds()(tree, { path });
    const { title, description = '' } = frontmatter;
    return { slug: basename(path, '.mdx'), locale, title, description, tree };
  });
}

export const isTag = (node: Nodes): node is Tag =>
  node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement';

/** Nothing here runs the page's code, so a prop in braces has to be a plain value. */
export function propsOf({ name, attributes }: Tag): Props {
  const entries = attributes.map((attribute) => {
    try {
      if (attribute.type !== 'mdxJsxAttribute') throw new Error('Spread props');
      const value = attribute.value ?? true;
      return [attribute.name, typeof value === 'object' ? JSON.parse(value.value) : value];
    } catch (cause) {
      throw new Error(`Embeds and notebooks need each prop of <${name}> to be JSON`, { cause });
    }
  });
  return Object.fromEntries(entries) as Props;
}
