import {
  extent,
  format,
  line,
  scaleLinear,
  scaleLog,
  ticks,
  type ScaleContinuousNumeric,
} from 'd3';
import { child, children, type Root } from './figure.ts';

export interface Series {
  readonly name: string;
  readonly points: readonly (readonly [x: number, y: number])[];
  /** A curve to compare with: dashed, with no dots. */
  readonly guide?: boolean;
}

export interface Plot {
  readonly series: readonly Series[];
  /** What a screen reader hears. */
  readonly label: string;
  readonly log?: boolean;
  readonly xLabel?: string;
  readonly yLabel?: string;
}

const [WIDTH, HEIGHT] = [360, 230];
const [LEFT, RIGHT, TOP, BOTTOM] = [56, WIDTH - 12, 24, HEIGHT - 36];
const MOST_DOTS = 40;

const superscript = (power: number): string =>
  String(power)
    .replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]!)
    .replace('-', '⁻');

function tickLabel(value: number): string {
  if (Math.abs(value) < 1e6) return format(',~r')(value);
  const [digits, power] = value.toExponential(1).replace('.0', '').split('e');
  return `${digits === '1' ? '' : `${digits}×`}10${superscript(Number(power))}`;
}

function powersOfTen(scale: ScaleContinuousNumeric<number, number>): number[] {
  const [low, high] = scale.domain().map(Math.log10) as [number, number];
  return ticks(low, high, 5)
    .filter(Number.isInteger)
    .map((power) => 10 ** power);
}

/** Lines on shared axes. Each series has its own colour and its own dash, so neither is the only cue. */
export function drawPlot(
  root: Root,
  { series: all, label, log, xLabel = '', yLabel = '' }: Plot,
): void {
  const series = all.map((one) => ({
    ...one,
    points: one.points.filter(([, y]) => !log || y > 0),
  }));
  const points = series.flatMap((one) => one.points);
  const [xMin = 0, xMax = 1] = extent(points, ([x]) => x);
  const [yMin = 1, yMax = 10] = extent(points, ([, y]) => y);
  const x = scaleLinear([xMin, xMax], [LEFT, RIGHT]);
  const y = (
    log
      ? scaleLog([yMin, yMax], [BOTTOM, TOP])
      : scaleLinear([Math.min(0, yMin), yMax], [BOTTOM, TOP])
  ).nice();
  const wholeXs = points.every(([value]) => Number.isInteger(value));

  const svg = child(root, 'svg', 'plot')
    .attr('viewBox', `0 0 ${WIDTH} ${HEIGHT}`)
    .attr('role', 'img')
    .attr('aria-label', label);
  const yTicks = log ? powersOfTen(y) : y.ticks(4);
  child(svg, 'path', 'grid').attr(
    'd',
    yTicks.map((tick) => `M${LEFT},${y(tick).toFixed(1)}H${RIGHT}`).join(''),
  );
  children(child(svg, 'g', 'y-ticks'), 'text', yTicks)
    .attr('x', LEFT - 6)
    .attr('y', (tick) => Math.round(y(tick)) + 4)
    .text(tickLabel);
  children(
    child(svg, 'g', 'x-ticks'),
    'text',
    x.ticks(7).filter((tick) => !wholeXs || Number.isInteger(tick)),
  )
    .attr('x', (tick) => Math.round(x(tick)))
    .attr('y', BOTTOM + 16)
    .text(tickLabel);
  child(svg, 'text', 'y-label').attr('y', 11).text(yLabel);
  child(svg, 'text', 'x-label')
    .attr('x', (LEFT + RIGHT) / 2)
    .attr('y', HEIGHT - 3)
    .text(xLabel);

  const className = (one: Series, index: number): string =>
    one.guide ? 'series guide' : `series series-${index % 6}`;
  const curve = line<readonly [number, number]>(
    ([value]) => x(value),
    ([, value]) => y(value),
  ).digits(1);
  const groups = children(child(svg, 'g', 'lines'), 'g', series).attr('class', className);
  child(groups, 'path', 'curve');
  groups.select('path').attr('d', (one) => curve(one.points));
  groups
    .selectAll('circle')
    .data((one) => (one.guide || one.points.length > MOST_DOTS ? [] : one.points))
    .join('circle')
    .attr('r', 2.5)
    .attr('cx', ([value]) => x(value).toFixed(1))
    .attr('cy', ([, value]) => y(value).toFixed(1));

  children(child(root, 'ul', 'legend'), 'li', series)
    .attr('class', className)
    .text((one) => one.name);
}
