import type { Element, Root } from 'hast';

const scrolls = ({ tagName, properties }: Element): boolean =>
  tagName === 'table' || String(properties.className).includes('katex-display');

/** Tables and displayed formulas scroll sideways on a phone, so a keyboard must reach them. */
export function rehypeScrollers(): (tree: Root) => void {
  const visit = (parent: Root | Element): void => {
    for (const node of parent.children as Element[]) {
      if (node.type === 'element' && scrolls(node)) node.properties.tabIndex = 0;
      else if (node.children) visit(node);
    }
  };
  return visit;
}
