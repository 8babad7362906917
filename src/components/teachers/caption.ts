import { createMarkdownProcessor } from '@astrojs/markdown-remark';
import type { RootContent } from 'mdast';
import rehypeKatex from 'rehype-katex';
import remarkMath from 'remark-math';
import { writeMarkdown } from './plain-markdown.ts';

const markdown = await createMarkdownProcessor({
  syntaxHighlight: false,
  remarkPlugins: [remarkMath],
  rehypePlugins: [rehypeKatex],
});

/** A link in an embedded caption opens the book beside the course page, not inside its frame. */
export async function captionHtml(caption: RootContent[]): Promise<string> {
  const { code } = await markdown.render(writeMarkdown(caption));
  return code.replaceAll('<a ', '<a target="_blank" ');
}
