import { find } from '../dom.ts';
import { toast } from '../page/toast.ts';
import type { CodeCell } from './code-cell.ts';
import { resetExecutionCount } from './runner.ts';

/** Run all and Restart, for a chapter's cells. */
export class NotebookBar extends HTMLElement {
  #runningAll = false;

  connectedCallback(): void {
    find(this, '[data-action=run-all]').onclick = () => void this.#runAll();
    find(this, '[data-action=restart]').onclick = () => void this.#restart();
  }

  async #cells(): Promise<CodeCell[]> {
    await customElements.whenDefined('code-cell');
    const cells = [...document.querySelectorAll<CodeCell>('code-cell[data-shared]')];
    await Promise.all(cells.map((cell) => cell.ready));
    return cells;
  }

  async #runAll(): Promise<void> {
    if (this.#runningAll) return;
    this.#runningAll = true;
    const cells = await this.#cells();
    let failed: CodeCell | undefined;
    for (const cell of cells) {
      const { outcome } = await cell.run();
      if (outcome !== 'ok' && outcome !== cell.dataset.expect) failed = cell;
      if (failed || !this.#runningAll) break;
    }
    if (this.#runningAll && failed) failed.scrollIntoView();
    else if (this.#runningAll) void toast('notebook.ran', { count: cells.length }, { brief: true });
    this.#runningAll = false;
  }

  async #restart(): Promise<void> {
    this.#runningAll = false;
    const cells = await this.#cells();
    await Promise.all(
      [...document.querySelectorAll<CodeCell>('code-cell')].map((cell) => cell.stop()),
    );
    (await import('./notebook.ts')).restartKernels();
    resetExecutionCount();
    await Promise.all(cells.map((cell) => cell.showStoredOutput()));
    void toast('notebook.restarted', {}, { brief: true });
  }
}
