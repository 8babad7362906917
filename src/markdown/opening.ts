import type { Element, Root, RootContent } from 'hast';
import { toString } from 'hast-util-to-string';

const FEWEST_BLOCKS = 2;
/** About what a phone shows under the title. In UTF-8, so that wide Chinese characters count more. */
const SCREEN_BYTES = 450;
const BLOCK_TYPES = ['element', 'mdxJsxFlowElement'];

export const OPENING_ID = 'end-of-opening';

/** A formula is dozens of boxes to lay out, in a font of its own. */
const isPlainText = (node: RootContent): boolean =>
  node.type === 'text' ||
  (node.type === 'element' &&
    !String(node.properties?.className).includes('katex') &&
    node.children.every(isPlainText));

/** The first blocks, and after them as much plain text as it takes to fill the first screen. */
function openingOf(blocks: RootContent[]): RootContent[] {
  let bytes = 0;
  const end = blocks.findIndex((block, index) => {
    if (index >= FEWEST_BLOCKS && (bytes >= SCREEN_BYTES || !isPlainText(block))) return true;
    bytes += Buffer.byteLength(toString(block));
    return false;
  });
  return end < 0 ? blocks : blocks.slice(0, end);
}

/**
 * Marks where a page's opening ends. An inline script holds the parser until the styles have come,
 * so the first paint has only the opening to lay out. An empty script would not hold it.
 */
export function rehypeOpening(): (tree: Root, file: { path?: string }) => void {
  return ({ children }, { path = '' }) => {
    const blocks = children.filter(({ type }) => BLOCK_TYPES.includes(type));
    const last = openingOf(blocks).at(-1);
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
