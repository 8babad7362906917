import { loadStrings, type Translate } from '../../i18n/strings.ts';
import type { RunResult } from '../../runtimes/run.ts';
import { find, holdClicks, pageLocale } from '../dom.ts';
import { codeLanguage } from '../page/code-language.ts';
import type { LinkTarget, LinkValues } from '../page/links.ts';
import { CodeView } from './code-view.ts';
import { wireControls } from './controls.ts';
import { Draft } from './draft.ts';
import { emit, offerLink, type Shown } from './events.ts';
import { OutputView } from './output-view.ts';
import { asResult, type CellLanguage, type Program, type Version } from './program.ts';
import { Runner } from './runner.ts';
import { StatusView } from './status-view.ts';
import type { Outsider } from './undo-steps.ts';
import { readVersions } from './versions.ts';

/** A notebook cell: which draft it shows, and the way in for its controls and panels. */
export class CodeCell extends HTMLElement implements LinkTarget {
  /** Nothing below may be used before this has resolved. */
  ready!: Promise<void>;
  t!: Translate;
  shown: Shown | undefined;
  readonly versions = readVersions(this);
  readonly #drafts = new Map<string, Draft>();
  #draft!: Draft;
  #code!: CodeView;
  #output!: OutputView;
  #status!: StatusView;
  #runner!: Runner;

  connectedCallback(): void {
    if (!this.ready) holdClicks(this, (this.ready = this.#wake()));
  }

  /** The code and input as the reader has them now. */
  get program(): Program {
    return this.#draft.program;
  }

  /** What Reset goes back to. */
  get version(): Version {
    return this.#draft.version;
  }

  run({ trace = false } = {}): Promise<RunResult> {
    void this.#code.editor();
    return this.#runner.run(trace);
  }

  stop(): Promise<void> {
    return this.#runner.stop();
  }

  /** Changes the code or the input as the reader would, so the change is saved and can be undone. */
  edit(change: Partial<Omit<Program, 'language'>>): void {
    this.#draft.change(change);
    this.#showDraft();
  }

  /** Replaces the code in such a way that Undo brings back what was there. */
  async replaceSource(source: string): Promise<void> {
    await this.stop();
    await this.#code.editor();
    this.edit({ source });
    await this.showStoredOutput();
  }

  async reset(): Promise<void> {
    await this.stop();
    this.edit({ source: this.version.source, stdin: this.version.stdin });
    await this.showStoredOutput();
  }

  /** Shows the book's version in a language, or the first if it has none in that one. */
  showLanguage(language: CellLanguage): Promise<void> {
    const [first] = this.versions.values();
    return this.open((this.versions.get(language) ?? first!).version);
  }

  /** The reader's copy of the book's code in a language, whether or not it is showing. */
  draftIn(language: CellLanguage): Draft {
    return this.#draftOf(this.versions.get(language)!.version, this.id);
  }

  /** Shows any program. Edits to it are saved under `slot`, apart from those of every other slot. */
  async open(version: Version, slot = this.id): Promise<void> {
    const draft = this.#draftOf(version, slot);
    if (draft === this.#draft) return;
    if (this.hasAttribute('data-running')) await this.stop();
    this.#draft = draft;
    this.#showDraft();
    await this.showStoredOutput();
  }

  /** Goes back to the book's output, which is only shown under the book's code. */
  async showStoredOutput(): Promise<void> {
    const { edited, program, version } = this.#draft;
    this.clearOutput();
    this.#status.idle();
    find(this, '.cell-output').hidden = true;
    if (edited || !version.output) return;
    this.#output.stdout.append(version.output.stdout);
    await this.showOutput({ program, result: asResult(version.output), stored: true });
  }

  clearOutput(): void {
    this.shown = undefined;
    this.#output.clear();
    this.#code.markError(undefined);
    emit(this, 'cell-clear', undefined);
  }

  async showOutput(shown: Shown): Promise<void> {
    const { program, result, stored } = (this.shown = shown);
    const work: Promise<unknown>[] = [this.#output.show(result, program.language)];
    const input = find(this, '.cell-input');
    input.classList.toggle('wanted', result.noInput);
    if (result.noInput) input.hidden = false;
    if (!stored && program.source === this.program.source) this.#code.markError(result.line);
    emit(this, 'cell-result', { ...shown, waitUntil: (promise) => work.push(promise) });
    for (const outcome of await Promise.allSettled(work)) {
      if (outcome.status === 'rejected') this.#notify('load-failed');
    }
  }

  async openLink(values: LinkValues): Promise<string[]> {
    await this.ready;
    return offerLink(this, values);
  }

  linkValues(): Record<string, string | number> {
    const values: Record<string, string | number> =
      this.versions.size > 1 ? { lang: this.program.language } : {};
    emit(this, 'cell-link-values', values);
    return values;
  }

  async #wake(): Promise<void> {
    const t = (this.t = await loadStrings(pageLocale, 'cell'));
    this.#output = new OutputView(find(this, '.cell-output'), t);
    this.#status = new StatusView(this, t);
    this.#runner = new Runner(this, this.#output, this.#status);
    this.#code = new CodeView(find(this, '.cell-code'), {
      label: t('editor', { title: find(this, '.cell-title').textContent }),
      onChange: (source) => this.edit({ source }),
      onLoadFailed: () => this.#notify('load-failed'),
    });
    wireControls(this);
    addEventListener('storage', (event) => {
      const changed = [...this.#drafts.values()].find((draft) => draft.follow(event));
      if (changed !== this.#draft) return;
      this.#showDraft('other-tab');
      if (!changed.notice) this.#notify('other-tab');
    });

    // The page was built with the first version showing, and is left alone while that is right.
    const [first] = this.versions.values();
    const { version } = first!;
    this.#draft = this.#draftOf(version, this.id);
    this.#showDraft();
    if (version.output)
      this.shown = { program: version, result: asResult(version.output), stored: true };
    if (codeLanguage() !== version.language && this.versions.has(codeLanguage()))
      await this.showLanguage(codeLanguage());
    else if (this.#draft.edited) await this.showStoredOutput();
    else if (version.output?.display?.kind === 'moves')
      await this.#output
        .wakeDisplay(version.output.display)
        .catch(() => this.#notify('load-failed'));
  }

  #draftOf(version: Version, slot: string): Draft {
    const key = `${slot}:${version.language}`;
    if (!this.#drafts.has(key)) this.#drafts.set(key, new Draft(slot, version));
    return this.#drafts.get(key)!;
  }

  #showDraft(by: Outsider = 'page'): void {
    const { program, version, notice, edited } = this.#draft;
    const built = this.versions.get(version.language);
    this.#code.show(this.#draft, built?.version === version ? built.code : undefined, by);
    const input = find<HTMLTextAreaElement>(this, '[data-part=stdin]');
    if (input.value !== program.stdin) input.value = program.stdin;
    if (program.stdin) find(this, '.cell-input').hidden = false;
    this.dataset.language = program.language;
    this.toggleAttribute('data-edited', edited);
    this.#notify(notice);
    emit(this, 'cell-edit', undefined);
  }

  #notify(notice: string | undefined): void {
    const note = find(this, '[data-part=notice]');
    const text = notice ? this.t(`notice.${notice}`) : '';
    if (note.textContent !== text) note.textContent = text;
  }
}
