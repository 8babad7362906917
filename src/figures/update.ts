// The browser restyles an element that is written to, even with the value that it had. So what is
// redrawn at every step writes only what differs.
import type { Root } from './figure.ts';

type Attributes = Record<string, string | number | null>;

/** Gives one element these attributes, of which `null` removes one, and this text. */
export function update(root: Root, attributes: Attributes, text?: string): Root {
  const element = root.node() as Element;
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, `${value}`);
  }
  if (text === undefined || text === element.textContent) return root;
  // A new text node would make every ancestor with a `:has()` rule be matched again.
  if (text && element.firstChild) element.firstChild.nodeValue = text;
  else element.textContent = text;
  return root;
}
