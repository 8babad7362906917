import { select } from 'd3';
import { parseHTML } from 'linkedom';
import type { Root } from '../../figures/figure.ts';

/** The HTML that some drawing code puts into an empty element. */
export function renderDrawing(draw: (root: Root) => void): string {
  const root = parseHTML('<!doctype html><html></html>').document.createElement('div');
  draw(select(root));
  return root.innerHTML;
}
