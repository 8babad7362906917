import { html, nothing, type TemplateResult } from 'lit-html';
import { stepPrinting } from '../../trace/navigate.ts';
import { outputWindow, type OutputLine } from '../../trace/output-window.ts';
import type { Scene } from './scene.ts';

/** The last lines printed so far. Each leads to the step that printed it. */
export function outputView({ trace, stdout, error, t }: Scene, index: number): TemplateResult {
  const { printed, kind } = trace.steps.get(index)!;
  const before = trace.steps.get(index - 1)?.printed ?? 0;
  const lines = outputWindow(stdout, printed);
  const start = lines[0]?.start ?? 0;

  // The page keeps a line's white space, so the formatter must add none.
  // prettier-ignore
  const lineView = ({ end, text }: OutputLine): TemplateResult =>
    html`<div class=${end > before ? 'fresh' : nothing} data-jump=${stepPrinting(trace, end - 1)}>${text}</div>`;

  return html`
    <button
      class="timeline-fold"
      type="button"
      ?hidden=${start === 0}
      data-jump=${stepPrinting(trace, start - 1)}
    >
      ${t('output.earlier')}
    </button>
    <div class="timeline-printed">${lines.map(lineView)}</div>
    <p class="timeline-empty">${printed === 0 ? t('output.none') : nothing}</p>
    <pre class="timeline-error">${kind === 'end' ? error : nothing}</pre>
  `;
}
