import type { Element, Root } from 'hast';

/** With the title, these fill a phone's first screen. */
const OPENING_BLOCKS = 2;
const BLOCK_TYPES = ['element', 'mdxJsxFlowElement'];

export const OPENING_ID = 'end-of-opening';

/**
 * Marks where a page's opening ends. An inline script holds the parser until the styles have come,
 * so the first paint has only the opening to lay out. An empty script would not hold it.
 */
export function rehypeOpening(): (tree: Root, file: { path?: string }) => void {
  return ({ children }, { path = '' }) => {
    const blocks = children.filter(({ type }) => BLOCK_TYPES.includes(type));
    const last = blocks.slice(0, OPENING_BLOCKS).at(-1);
    if (!last || !/content[/\\]docs[/\\]/.test(path)) return;
    const marker: Element = {
      type: 'element',
      tagName: 'script',
      properties: { id: OPENING_ID },
      children: [{ type: 'text', value: ';' }],
    };
    children.splice(children.indexOf(last) + 1, 0, marker);
  };
}
