import { expect, test } from 'vitest';
import { OPENING_ID, rehypeOpening } from '../../src/markdown/opening.ts';

const paragraph = (value) => ({
  type: 'element',
  tagName: 'p',
  children: [{ type: 'text', value }],
});
const short = paragraph('Move one disk.');
const long = paragraph('Move one disk. '.repeat(40));
const chinese = paragraph('移动一个盘子。'.repeat(25));
const formula = { ...paragraph('T(n)'), tagName: 'span', properties: { className: ['katex'] } };
const withFormula = { ...short, children: [...short.children, formula] };
const figure = { type: 'mdxJsxFlowElement', name: 'Figure', children: [] };

test.each([
  ['two blocks, if they fill the screen', [long, short, short], 2],
  ['more text, until the screen is full', [short, short, short, long, short], 4],
  ['fewer characters in Chinese', [short, chinese, short], 2],
  ['no figure after its first two blocks', [short, figure, short, figure, short], 3],
  ['no formula after its first two blocks', [withFormula, short, short, withFormula, short], 3],
  ['the whole of a short page', [short], 1],
])('an opening takes %s', (_, blocks, length) => {
  const tree = { type: 'root', children: blocks.map((block) => ({ ...block })) };
  rehypeOpening()(tree, { path: 'content/docs/rules.mdx' });
  expect(tree.children.findIndex((node) => node.properties?.id === OPENING_ID)).toBe(length);
});
