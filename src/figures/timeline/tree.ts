import { hierarchy, linkVertical, max, min, select, tree, type HierarchyPointNode } from 'd3';
import { treeWindow, type Branch } from '../../trace/tree-window.ts';
import { child, children, type Root } from '../figure.ts';
import { callLabel } from './labels.ts';
import type { Scene } from './scene.ts';
import { boxOf, fitsOneLine, smallWidth, type Box } from './tree-box.ts';

type Node = HierarchyPointNode<Branch>;
type State = 'finished' | 'waiting' | 'current' | 'future';

/** The size of the labels in the drawing's own units, which makes it 1 em to the style sheet. */
const EM = 12;
const GAP = 6;
const LINK_HEIGHT = 25;

/** Links part below what is written under their parent. */
const STEM = 9;

const keyOf = ({ data }: Node): string => `${data.fold ?? ''}${data.call.id}`;

/** The calls around the current one, as a tree that grows downwards. */
export function drawTree(root: Root, scene: Scene, index: number): void {
  const { trace, t } = scene;
  const top = hierarchy(treeWindow(trace, index));
  const oneLine = top.descendants().every(({ data }) => fitsOneLine(scene, data.call));
  const boxes = new Map(top.descendants().map(({ data }) => [data, boxOf(scene, data, oneLine)]));
  const half = ({ data }: Node): number => boxes.get(data)!.width / 2;
  const height = oneLine ? 20 : 29;
  const level = height + LINK_HEIGHT;
  const nodes = tree<Branch>()
    .nodeSize([1, level])
    .separation((a, b) => half(a) + half(b) + GAP)(top)
    .descendants();

  const left = min(nodes, (node) => node.x - half(node))! - GAP;
  const width = max(nodes, (node) => node.x + half(node))! + GAP - left;
  const fullHeight = (top.height + 1) * level;
  const current = trace.steps[index]!.call;
  const stateOf = ({ data: { call } }: Node): State => {
    if (call === current) return 'current';
    return index < call.first ? 'future' : index > call.last ? 'finished' : 'waiting';
  };

  const svg = child(root, 'svg', 'call-tree')
    .attr('viewBox', `${left} ${-GAP} ${width} ${fullHeight}`)
    .attr('style', `--width:${width / EM}em;--shape:${width / fullHeight}`)
    .attr('role', 'img')
    .attr(
      'aria-label',
      t('tree.label', { count: trace.calls.length - 1, call: callLabel(current, t) }),
    );
  const link = linkVertical();
  children(child(svg, 'g', 'links'), 'path', nodes.slice(1))
    .attr('data-state', stateOf)
    .attr(
      'd',
      ({ x, y, parent }) =>
        `M${parent!.x},${parent!.y + height}v${STEM}` +
        link({ source: [parent!.x, parent!.y + height + STEM], target: [x, y] }),
    );
  child(svg, 'g', 'boxes')
    .selectChildren<SVGGElement, Node>('g')
    .data(nodes, keyOf)
    .join('g')
    .attr('class', ({ data }) => (data.fold ? 'call fold' : 'call'))
    .attr('data-state', stateOf)
    .attr('data-jump', ({ data }) => data.call.first)
    .attr('transform', ({ x, y }) => `translate(${x},${y})`)
    .each(function ({ data }) {
      const box = boxes.get(data)!;
      const result = box.result && index >= box.result.step ? box.result.text : '';
      const inside = data.fold ? 0 : data.hidden;
      child(select(this), 'title', 'tip').text(callLabel(data.call, t));
      drawBox(select(this), box, height, inside > 0);
      const words = result || (inside ? t('tree.inside', { count: inside }) : '');
      drawUnder(select(this), words, height + (inside ? 5 : 2)).classed('result', result !== '');
    });
}

function drawUnder(root: Root, words: string, top: number): Root {
  const width = smallWidth(words);
  child(root, 'rect', 'backing')
    .attr('x', -width / 2)
    .attr('y', top)
    .attr('width', width)
    .attr('height', 11);
  return child(root, 'text', 'under')
    .attr('y', top + 9)
    .text(words);
}

function drawBox(
  root: Root,
  { heading, pieces, width }: Box,
  height: number,
  isPile: boolean,
): void {
  const rectangle = (name: string, inset: number): Root =>
    child(root, 'rect', name)
      .attr('x', inset - width / 2)
      .attr('y', inset)
      .attr('width', width - 2 * inset)
      .attr('height', height)
      .attr('rx', 5);
  rectangle('pile', 3).attr('display', isPile ? null : 'none');
  rectangle('face', 0);
  child(root, 'text', 'heading').attr('y', 11).text(heading);
  const label = child(root, 'text', 'label').attr('y', heading ? 24 : height / 2 + 4);
  children(label, 'tspan', pieces)
    .attr('class', ({ role }) => (role ? `role-${role}` : null))
    .text(({ text }) => text);
}
