// The panel at work. It is loaded by the first run or the first touch.
import { select } from 'd3';
import type { CheckOptions, Corrections, Reading, Trial } from '../../check/index.ts';
import { withDisks } from '../../check/input.ts';
import { loadStrings, type Translate } from '../../i18n/strings.ts';
import type { CodeCell } from '../cell/code-cell.ts';
import { piecesOf, type Shown } from '../cell/events.ts';
import { create, find, pageLocale } from '../dom.ts';
import { toast } from '../page/toast.ts';
import { Player } from '../player.ts';
import { correctionFrom } from './corrections.ts';
import { drawPanel } from './draw-panel.ts';
import { judge } from './judge.ts';
import { AREAS, firstStepOf, hasPanel, lastStepOf, originOf, type PanelState } from './state.ts';
import { runTrials } from './trials.ts';

const sayFailed = (): void => void toast('failed', {}, { area: 'verdict' });

export class VerdictView {
  readonly #root: HTMLElement;
  readonly #cell: CodeCell;
  readonly #t: Translate;
  /** Outside the panel, which is hidden during a run and drawn again at each step of its player. */
  readonly #spoken = create('p', { className: 'sr-only', role: 'status' });
  /** Whether what is drawn is the verdict on the output that the cell is showing. */
  isCurrent = false;
  #player: Player | undefined;
  #shown: Shown | undefined;
  #state!: PanelState;
  #corrections: Corrections = {};
  #trials = new AbortController();

  static async load(root: HTMLElement, cell: CodeCell): Promise<VerdictView> {
    return new VerdictView(root, cell, await loadStrings(pageLocale, ...AREAS));
  }

  constructor(root: HTMLElement, cell: CodeCell, t: Translate) {
    [this.#root, this.#cell, this.#t] = [root, cell, t];
    cell.append(this.#spoken);
    root.onclick = ({ target }) => {
      const { do: name, value } = (target as Element).closest('button')?.dataset ?? {};
      if (name && this.isCurrent) this.#act(name, Number(value)).catch(sayFailed);
    };
    root.onchange = ({ target }) => {
      const field = target as HTMLInputElement;
      if (!this.isCurrent || !field.name || !field.reportValidity()) return;
      this.#correct({ ...this.#corrections, ...correctionFrom(field, this.#reading!) }).catch(
        sayFailed,
      );
    };
  }

  /** A reader whose goal is B says so once. The other corrections belong to one output. */
  show(shown: Shown): Promise<void> {
    this.#shown = shown;
    const { names } = this.#corrections;
    return this.#correct(names ? { names } : {});
  }

  clear(): void {
    this.#shown = undefined;
    this.isCurrent = false;
    this.#spoken.textContent = '';
    this.#trials.abort();
    this.#player?.pause();
  }

  get #reading(): Reading | undefined {
    return this.#state.finding.readings[this.#state.chosen];
  }

  async #correct(corrections: Corrections): Promise<void> {
    const shown = this.#shown!;
    const { dataset } = this.#cell;
    this.#corrections = corrections;
    this.#trials.abort();
    const origin = originOf(shown);
    const finding = await judge(piecesOf(shown), { ...this.#linked(), ...corrections }, origin);
    if (shown !== this.#shown || corrections !== this.#corrections) return;

    const [first] = finding.readings;
    const { names, ...others } = corrections;
    const isCorrected =
      Object.keys(others).length > 0 || (!!first && names?.join() === first.names.join());
    if (!shown.stored) {
      const badMove = finding.ambiguity ? undefined : first?.judgement.firstBadMove;
      dataset.verdict = finding.verdict;
      if (badMove) dataset.badMove = String(badMove);
      else delete dataset.badMove;
    }
    this.#open({ finding, origin, chosen: 0, isCorrected });
  }

  /** A link's number of disks is certain for the link's own program, and a hint once that is edited. */
  #linked(): CheckOptions {
    const { disks, edited } = this.#cell.dataset;
    return disks ? { [edited === undefined ? 'disks' : 'hint']: Number(disks) } : {};
  }

  #open(state: PanelState): void {
    this.#state = state;
    this.isCurrent = true;
    this.#root.hidden = !hasPanel(state);
    const reading = this.#reading;
    const step = reading ? firstStepOf(reading) : 0;
    this.#draw(step);
    const headline = find(this.#root, '.verdict-headline');
    // `checkVisibility` would lay the page out an extra time.
    const isUnseen =
      headline.closest('[hidden], [data-no-verdict]') ??
      this.#cell.querySelector('[data-covers~=output]');
    if (!this.#shown!.stored && !isUnseen) this.#spoken.textContent = headline.textContent;
    this.#player ??= new Player(find(this.#root, '.verdict-player'), this.#t, (change) => {
      find(this.#root, '.figure-status').ariaLive = change.spoken ? 'polite' : 'off';
      this.#draw(change.step, change.duration);
    });
    this.#player.show(step, reading ? lastStepOf(reading) : 0);
  }

  #draw(step = this.#player!.step, duration = 0): void {
    drawPanel(select(this.#root), this.#state, step, { t: this.#t, duration });
  }

  async #act(name: string, value: number): Promise<void> {
    const [cell, reading, player] = [this.#cell, this.#reading!, this.#player!];
    switch (name) {
      case 'detour':
      case 'bad-move':
        return player.go(value);
      case 'timeline': {
        const outputOffset = reading.moves.offset[Math.max(player.step, 1) - 1];
        return void cell.dispatchEvent(
          new CustomEvent('timeline-open', { detail: { outputOffset } }),
        );
      }
      case 'choose':
        return this.#open({ ...this.#state, chosen: value });
      case 'settle':
      case 'undo': {
        const { names, direction, disks } = reading;
        await this.#correct(
          name === 'undo' ? {} : { ...this.#corrections, names, direction, disks },
        );
        // The button that was pressed has gone.
        return find(this.#root, '.verdict-summary').focus();
      }
      case 'try':
        return this.#state.trials?.isRunning ? this.#trials.abort() : this.#try();
      case 'run-with':
        cell.edit({ stdin: withDisks(cell.program.stdin, value) });
        find(cell, '[data-action=run]').focus();
        await cell.run();
    }
  }

  async #try(): Promise<void> {
    const { signal } = (this.#trials = new AbortController());
    const { finding } = this.#state;
    const done: Trial[] = [];
    const update = (isRunning: boolean): void => {
      if (this.#state.finding !== finding) return;
      this.#state = { ...this.#state, trials: { done, isRunning } };
      this.#draw();
    };
    try {
      update(true);
      for await (const trial of runTrials(
        this.#cell,
        this.#shown!.program,
        this.#corrections,
        signal,
      )) {
        done.push(trial);
        update(true);
      }
    } finally {
      update(false);
    }
  }
}
