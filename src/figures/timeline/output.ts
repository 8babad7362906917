import { select } from 'd3';
import { stepPrinting } from '../../trace/navigate.ts';
import { outputWindow } from '../../trace/output-window.ts';
import { child, children, type Root } from '../figure.ts';
import type { Scene } from './scene.ts';
import { update } from '../update.ts';

/** The last lines printed so far. Each leads to the step that printed it. */
export function drawOutput(root: Root, { trace, stdout, error, t }: Scene, index: number): void {
  const { printed, kind } = trace.steps[index]!;
  const before = trace.steps[index - 1]?.printed ?? 0;
  const lines = outputWindow(stdout, printed);
  const start = lines[0]?.start ?? 0;

  child(root, 'button', 'timeline-fold')
    .attr('type', 'button')
    .attr('hidden', start > 0 ? null : '')
    .attr('data-jump', stepPrinting(trace, start - 1))
    .text(t('output.earlier'));
  children(child(root, 'div', 'timeline-printed'), 'div', lines).each(function ({ end, text }) {
    const jump = stepPrinting(trace, end - 1);
    update(select(this), { class: end > before ? 'fresh' : null, 'data-jump': jump }, text);
  });
  child(root, 'p', 'timeline-empty').text(printed === 0 ? t('output.none') : '');
  child(root, 'pre', 'timeline-error').text(kind === 'end' ? error : '');
}
