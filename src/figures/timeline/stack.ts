import { select } from 'd3';
import { changesAt, isExit, stackAt, type Step } from '../../trace/trace.ts';
import { child, children, type Root } from '../figure.ts';
import { callLabel, clip } from './labels.ts';
import { puzzleAt, type Scene } from './scene.ts';
import { update } from '../update.ts';

const OUTERMOST = 3;
const INNERMOST = 5;
const MOST_VARIABLES = 40;
const LONGEST_OLD_VALUE = 12;
/** Variables this short in all share the name's line. */
const BESIDE_NAME = 10;

/** A card for each open call, the current one first. `unfolded` more are shown of a deep stack. */
export function drawStack(root: Root, scene: Scene, index: number, unfolded = 0): void {
  const stack = stackAt(scene.trace.steps[index]!);
  const folded = stack.length - OUTERMOST - INNERMOST - unfolded;
  const items: (Step | number)[] =
    folded > 1 ? [...stack.slice(0, OUTERMOST), folded, ...stack.slice(OUTERMOST + folded)] : stack;

  child(root, 'ol', 'timeline-cards')
    .selectChildren<HTMLElement, Step | number>('li')
    .data(items.reverse(), (item) => (typeof item === 'number' ? 'fold' : item.call.depth))
    .join('li')
    .each(function (item) {
      if (typeof item !== 'number') return drawCard(select(this), scene, item, index);
      child(select(this), 'button', 'timeline-fold')
        .attr('type', 'button')
        .attr('data-unfold', '')
        .text(scene.t('stack.folded', { count: item }));
    });
}

function statusOf({ t }: Scene, frame: Step, isCurrent: boolean): string {
  const { kind, call, line } = frame;
  if (isExit(frame))
    return call.value === null || kind === 'throw'
      ? t(`stack.${kind}`)
      : t(`stack.${kind}-value`, { value: call.value });
  return line ? t(isCurrent ? 'stack.at' : 'stack.waiting', { line: String(line) }) : '';
}

function drawCard(root: Root, scene: Scene, frame: Step, index: number): void {
  const { t, trace } = scene;
  const { call, variables } = frame;
  const puzzle = puzzleAt(scene, call.first);
  const isCurrent = frame === trace.steps[index];
  const card = update(child(root, 'button', 'timeline-card'), {
    type: 'button',
    'data-jump': call.first,
    'data-exit': isExit(frame) ? frame.kind : null,
    'aria-current': isCurrent ? 'step' : null,
    title: t('stack.jump'),
  });
  write(card, 'span', 'card-name', call.parent ? call.name : t('stack.top'));

  const changes = new Map(isCurrent ? changesAt(frame).map(({ name, was }) => [name, was]) : []);
  const parameters = call.parameters.map(([name]) => name);
  const shown = variables.slice(0, MOST_VARIABLES);
  if (variables.length > shown.length)
    shown.push(['…', t('stack.more', { count: variables.length - shown.length })]);
  write(card, 'span', 'card-status', statusOf(scene, frame, isCurrent));
  const isBrief = shown.flat().join('  ').length <= BESIDE_NAME;
  const list = child(card, 'span', isBrief ? 'card-variables brief' : 'card-variables');
  children(list, 'span', shown).each(function ([name, value]) {
    const role = puzzle?.roles.ofParameter(call, parameters.indexOf(name));
    const was = changes.get(name) ?? '';
    const chip = update(select(this), {
      class: `variable${role ? ` role-${role}` : ''}${changes.has(name) ? ' changed' : ''}`,
      title: role ? t(`role.${role}`) : null,
    });
    write(chip, 'span', 'variable-name', `${name} `);
    write(chip, 'del', 'variable-was', was.length > LONGEST_OLD_VALUE ? '' : was);
    write(chip, 'span', 'variable-value', value);
  });

  // The value stays in sight for one more step, on the card that receives it.
  const previous = isCurrent ? trace.steps[index - 1] : undefined;
  const giver = previous && isExit(previous) && frame.kind !== 'call' ? previous.call : undefined;
  const received = giver?.value ? `${callLabel(giver, t)} → ${clip(giver.value, 40)}` : '';
  write(card, 'span', 'card-received', received);
}

function write(parent: Root, tag: string, className: string, text: string): void {
  update(child(parent, tag, className), {}, text);
}
