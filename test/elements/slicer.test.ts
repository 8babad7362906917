import { expect, test } from 'vitest';
import { inSlices } from '../../src/elements/slicer.ts';

test('a long text arrives whole, in parts that split no character', async () => {
  const pieces = ['A --> C\n', '', `x${'🗼'.repeat(600_000)}`];
  const parts = [];
  await inSlices(pieces, (part) => parts.push(part));
  expect(parts).toHaveLength(3);
  expect(parts.every((part) => part.isWellFormed())).toBe(true);
  expect(parts.join('') === pieces.join('')).toBe(true);
});

test('many small pieces arrive as one part', async () => {
  const parts = [];
  await inSlices(Array(5000).fill('A --> C\n'), (part) => parts.push(part));
  expect(parts).toEqual(['A --> C\n'.repeat(5000)]);
});
