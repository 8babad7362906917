import { expect, test } from 'vitest';
import { renderDrawing } from '../../src/components/build/render.ts';
import { drawPlot } from '../../src/figures/plot.ts';

test('a logarithmic axis is labelled in powers of ten over its whole range', () => {
  const series = [
    {
      name: 'growth',
      points: [
        [1, 1],
        [2, 1e12],
      ],
    },
  ];
  const picture = renderDrawing((root) => drawPlot(root, { series, log: true, label: '' }));
  const labels = /y-ticks">(.*?)<\/g>/.exec(picture)[1].match(/(?<=>)[^<]+/g);
  expect(labels).toEqual(['1', '100', '10,000', '10⁶', '10⁸', '10¹⁰', '10¹²']);
});
