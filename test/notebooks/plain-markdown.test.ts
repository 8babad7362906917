import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { plainMarkdown, writeMarkdown } from '../../src/components/teachers/plain-markdown.ts';

function plain(mdx) {
  const { children } = unified().use(remarkParse).use(remarkMdx).parse(mdx);
  return writeMarkdown(plainMarkdown(children, { slug: 'rules', locale: 'zh' }, '/book/'));
}

test('links within a page and between pages keep their reading language', () => {
  expect(plain('[a](#board) [b](../analysis/#growth) [c](https://oeis.org/A001511)')).toBe(
    '[a](/book/zh/rules/#board) [b](/book/zh/analysis/#growth) [c](https://oeis.org/A001511)',
  );
});

test('what a notebook cannot show stops the build, and is named', () => {
  expect(() => plain('Some <Gadget /> here')).toThrow('<Gadget>');
  expect(() => plain('It takes {2 ** 3} moves')).toThrow('{2 ** 3}');
  expect(() => plain('It takes <Moves disks={n} />')).toThrow('<Moves>');
});
