import * as v from 'valibot';
import type { CodeCell } from '../cell/code-cell.ts';
import { fingerprintOf, type CellLanguage } from '../cell/program.ts';
import { find, holdClicks, saveFile } from '../dom.ts';
import { chooseCodeLanguage } from '../page/code-language.ts';
import { copyLink, type LinkTarget, type LinkValues } from '../page/links.ts';
import { toast } from '../page/toast.ts';
import { StoredRecord } from '../storage.ts';
import { pack } from './packing.ts';
import { readProgramLink } from './program-link.ts';
import { byteLimit, fileNameFor, readSourceFile } from './source-files.ts';

/** The two choices that only the playground has. Any other is the book's own choice of language. */
const ownChoice = new StoredRecord(
  'playground-language',
  1,
  v.object({ language: v.picklist(['js', 'moves']) }),
);

const say = (key: string, name = ''): void => void toast(key, { name }, { area: 'playground' });

/** One free cell, with a language menu, files and share links. */
export class Playground extends HTMLElement implements LinkTarget {
  readonly #cell = find<CodeCell>(this, 'code-cell');
  readonly #fromLink = find(this, '[data-part=from-link]');
  readonly #ready = this.#wake();

  openLink(values: LinkValues): Promise<string[]> {
    const opened = this.#openLink(values);
    // A quick press of Run is meant for the link's program, not for the one that it replaces.
    holdClicks(this, opened);
    return opened;
  }

  linkValues(): Record<string, string | number> {
    const { disks } = this.#cell.dataset;
    const { stdin } = this.#cell.program;
    return { ...this.#cell.linkValues(), ...(stdin && { stdin }), ...(disks && { disks }) };
  }

  async #wake(): Promise<void> {
    await customElements.whenDefined('code-cell');
    const cell = this.#cell;
    await cell.ready;
    const menu = find<HTMLSelectElement>(this, '[data-part=language]');
    const picker = find<HTMLInputElement>(this, 'input[type=file]');
    const actions = {
      open: () => picker.click(),
      save: () => saveFile(fileNameFor(cell.program), cell.program.source),
      share: () => this.#share(),
      leave: () => this.#showOwn(cell.program.language),
      keep: () => this.#keep(cell.program),
    };
    for (const [name, act] of Object.entries(actions))
      find(this, `[data-action=${name}]`).onclick = act;
    picker.onchange = async () => {
      if (picker.files?.[0]) await this.#openFile(picker.files[0]);
      picker.value = '';
    };
    menu.onchange = () => this.#showOwn(menu.value as CellLanguage);
    const showChoice = (): void => void (menu.value = cell.program.language);
    cell.addEventListener('cell-edit', showChoice);
    showChoice();

    const stored = ownChoice.load();
    if (stored.status === 'found') await cell.showLanguage(stored.value.language);
  }

  async #openLink(values: LinkValues): Promise<string[]> {
    await this.#ready;
    const cell = this.#cell;
    const { language, source, stdin, disks, fault, rest } = await readProgramLink(
      values,
      cell.program.language,
    );
    if (fault) {
      say(`link.${fault}`);
      return [];
    }
    if (source === undefined && stdin === undefined) {
      this.#fromLink.hidden = true;
      await cell.showLanguage(language);
    } else {
      const program = {
        language,
        source: source ?? cell.versions.get(language)!.version.source,
        stdin: stdin ?? '',
      };
      const fingerprint = fingerprintOf(JSON.stringify(program));
      // A slot of its own, so that edits to it are kept and the reader's own program is not touched.
      await cell.open({ ...program, fingerprint }, `link-${fingerprint}`);
      this.#fromLink.hidden = false;
    }
    if (disks) cell.dataset.disks = disks;
    else delete cell.dataset.disks;
    return cell.openLink(rest);
  }

  async #showOwn(language: CellLanguage): Promise<void> {
    ownChoice.save(language === 'js' || language === 'moves' ? { language } : undefined);
    chooseCodeLanguage(language);
    this.#fromLink.hidden = true;
    delete this.#cell.dataset.disks;
    history.replaceState(null, '', location.pathname);
    await this.#cell.showLanguage(language);
  }

  async #keep({
    language,
    source,
    stdin,
  }: {
    language: CellLanguage;
    source: string;
    stdin?: string;
  }): Promise<void> {
    await this.#showOwn(language);
    await this.#cell.replaceSource(source);
    if (stdin !== undefined) this.#cell.edit({ stdin });
  }

  async #openFile(file: File): Promise<void> {
    const opened = await readSourceFile(file);
    if ('fault' in opened) return say(`file.${opened.fault}`, file.name);
    await this.#keep(opened);
    say('file.opened', file.name);
  }

  async #share(): Promise<void> {
    const { language, source } = this.#cell.program;
    if (new Blob([source]).size > byteLimit(language)) return say('share.too-long');
    const values = Object.entries({ ...this.linkValues(), codez: await pack(source) });
    await copyLink(
      String(new URLSearchParams(values.map(([name, value]) => [name, String(value)]))),
    );
  }
}
