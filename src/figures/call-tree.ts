import { ownMove, type Call } from './calls.ts';
import { child, children, type Root } from './figure.ts';
import { diskColour } from './towers.ts';
import { pegName } from './words.ts';

const WIDTH = 360;
const LEVEL = 29;

export interface CallTreeView {
  readonly calls: readonly Call[];
  readonly stack: readonly Call[];
  /** How many of the calls have begun, and how many moves are made. */
  readonly begun: number;
  readonly moves: number;
  readonly label: string;
}

/** Each call stands straight above its own move, so the moves are the tree read from left to right. */
export function drawCallTree(
  root: Root,
  { calls, stack, begun, moves, label }: CallTreeView,
): void {
  const disks = calls[0]!.n;
  const x = (call: Call): number => (WIDTH * ownMove(call)) / 2 ** disks;
  const y = (call: Call): number => 13 + call.depth * LEVEL;
  const floor = Math.max(...calls.map(y)) + 29;
  const stage = (call: Call): string => {
    if (stack.includes(call)) return call === stack.at(-1) ? 'active running' : 'active';
    return calls.indexOf(call) < begun ? 'finished' : 'future';
  };

  const svg = child(root, 'svg', 'hanoi-tree')
    .attr('viewBox', `0 0 ${WIDTH} ${floor + 5}`)
    .attr('role', 'img')
    .attr('aria-label', label);
  const made = calls.filter((call) => call.n > 0 && ownMove(call) <= moves);
  child(svg, 'path', 'drops').attr(
    'd',
    made.map((call) => `M${x(call)},${y(call)}V${floor - 13}`).join(''),
  );
  children(child(svg, 'g', 'edges'), 'path', calls.slice(1))
    .attr('class', stage)
    .attr('d', (call) => `M${x(call.parent!)},${y(call.parent!)}L${x(call)},${y(call)}`);
  const nodes = children(child(svg, 'g', 'nodes'), 'g', calls)
    .attr('class', stage)
    .attr('transform', (call) => `translate(${x(call)},${y(call)})`);
  child(nodes, 'circle', 'ring');
  child(nodes, 'text', 'size');
  nodes
    .select('circle')
    .attr('r', (call) => (call.n ? 10.5 : 8.5))
    .attr('fill', (call) => (call.n ? diskColour(call.n) : 'var(--disk-10)'));
  nodes.select('text').text((call) => call.n);
  children(child(svg, 'g', 'made'), 'text', made)
    .attr('x', x)
    .attr('y', floor)
    .text((call) => [call.from, call.to].map(pegName).join(disks < 4 ? '→' : ''));
}
