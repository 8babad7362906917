import { isUnifiedProcessor } from '@astrojs/markdown-remark';
import type { AstroIntegration } from 'astro';
import type { Element, Root } from 'hast';
import { toString } from 'hast-util-to-string';
import { visit } from 'unist-util-visit';
import { STARLIGHT_STRINGS } from '../i18n/starlight.ts';

const rehypeLabels =
  () =>
  (tree: Root, { path = '' }: { path?: string }): void => {
    const language = /content[/\\]docs[/\\]zh[/\\]/.test(path) ? 'zh-CN' : 'en';
    const template = STARLIGHT_STRINGS[language]['heading.anchorLabel'];
    visit(tree, 'element', ({ properties, children }) => {
      if (!String(properties.className).includes('sl-heading-wrapper')) return;
      const [heading, link] = children as [Element, Element];
      const value = template.replace('{{title}}', () => toString(heading));
      (link.children.at(-1) as Element).children = [{ type: 'text', value }];
    });
  };

/**
 * Labels each heading's link in its page's language. Starlight takes any page outside
 * `src/content/docs` to be English. This goes after Starlight, which makes the links.
 */
export const headingLinkLabels = (): AstroIntegration => ({
  name: 'heading-link-labels',
  hooks: {
    'astro:config:setup': ({ config }) => {
      const { processor } = config.markdown;
      if (!isUnifiedProcessor(processor))
        throw new Error('Heading links need the unified processor');
      processor.options.rehypePlugins.push(rehypeLabels);
    },
  },
});
