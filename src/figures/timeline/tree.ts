import { hierarchy, linkVertical, max, min, select, tree, type HierarchyPointNode } from 'd3';
import { treeWindow, type Branch } from '../../trace/tree-window.ts';
import { child, children, type Root } from '../figure.ts';
import { callLabel } from './labels.ts';
import type { Scene } from './scene.ts';
import { boxOf, fitsOneLine, smallWidth, type Box } from './tree-box.ts';
import { update } from '../update.ts';

type Node = HierarchyPointNode<Branch>;
type State = 'finished' | 'waiting' | 'current' | 'future';

/** The size of the labels in the drawing's own units, which makes it 1 em to the style sheet. */
const EM = 12;
const GAP = 6;
const LINK_HEIGHT = 25;

/** Links part below what is written under their parent. */
const STEM = 9;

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
    .attr('style', `--tree-width:${width / EM}em;--tree-shape:${width / fullHeight}`)
    .attr('role', 'img')
    .attr(
      'aria-label',
      t('tree.label', { count: trace.calls.length - 1, call: callLabel(current, t) }),
    );
  const link = linkVertical();
  children(child(svg, 'g', 'links'), 'path', nodes.slice(1)).each(function (node) {
    const [x, y] = [node.parent!.x, node.parent!.y + height];
    const curve = link({ source: [x, y + STEM], target: [node.x, node.y] });
    update(select(this), { 'data-state': stateOf(node), d: `M${x},${y}v${STEM}${curve}` });
  });
  children(child(svg, 'g', 'boxes'), 'g', nodes).each(function (node) {
    const { data, x, y } = node;
    const group = update(select(this), {
      class: data.fold ? 'call fold' : 'call',
      'data-state': stateOf(node),
      'data-jump': data.call.first,
      transform: `translate(${x},${y})`,
    });
    const box = boxes.get(data)!;
    const result = box.result && index >= box.result.step ? box.result.text : '';
    const inside = data.fold ? 0 : data.hidden;
    update(child(group, 'title', 'tip'), {}, callLabel(data.call, t));
    drawBox(group, box, height, inside > 0);
    const words = result || (inside ? t('tree.inside', { count: inside }) : '');
    drawUnder(group, words, height + (inside ? 5 : 2), result !== '');
  });
}

function drawUnder(root: Root, words: string, top: number, isResult: boolean): void {
  const width = smallWidth(words);
  update(child(root, 'rect', 'backing'), { x: -width / 2, y: top, width, height: 11 });
  update(child(root, 'text', isResult ? 'under result' : 'under'), { y: top + 9 }, words);
}

function drawBox(
  root: Root,
  { heading, pieces, width }: Box,
  height: number,
  isPile: boolean,
): void {
  const rectangle = (name: string, inset: number, isShown: boolean): Root =>
    update(child(root, 'rect', name), {
      x: inset - width / 2,
      y: inset,
      width: width - 2 * inset,
      height,
      rx: 5,
      display: isShown ? null : 'none',
    });
  rectangle('pile', 3, isPile);
  rectangle('face', 0, true);
  update(child(root, 'text', 'heading'), { y: 11 }, heading);
  const label = update(child(root, 'text', 'label'), { y: heading ? 24 : height / 2 + 4 });
  children(label, 'tspan', pieces).each(function ({ role, text }) {
    update(select(this), { class: role ? `role-${role}` : null }, text);
  });
}
