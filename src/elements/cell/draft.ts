import * as v from 'valibot';
import { StoredRecord } from '../storage.ts';
import type { Program, Version } from './program.ts';

const EditSchema = v.object({ source: v.string(), stdin: v.string(), base: v.string() });

/** Why the reader should know something about their saved edit: a string `notice.<name>` of `cell`. */
export type DraftNotice = 'blocked' | 'damaged' | 'newer' | 'book-changed';

/** The reader's copy of one version of a cell. It outlives a reload if storage allows. */
export class Draft {
  readonly version: Version;
  program: Program;
  notice: DraftNotice | undefined;
  readonly #record: StoredRecord<v.InferOutput<typeof EditSchema>>;
  #base: string;

  constructor(slot: string, version: Version) {
    this.version = this.program = version;
    this.#base = version.fingerprint;
    this.#record = new StoredRecord(`edit:${slot}:${version.language}`, 1, EditSchema);
    this.#load();
  }

  get edited(): boolean {
    return this.program.source !== this.version.source || this.program.stdin !== this.version.stdin;
  }

  change(change: Partial<Omit<Program, 'language'>>): void {
    const { language, source, stdin } = { ...this.program, ...change };
    this.program = { language, source, stdin };
    if (!this.edited) this.#base = this.version.fingerprint;
    const saved = this.#record.save(this.edited ? { source, stdin, base: this.#base } : undefined);
    this.notice = saved === 'saved' ? this.#bookNotice() : saved;
  }

  /** Takes over what another tab saved, if the event is about this draft. */
  follow(event: StorageEvent): boolean {
    if (!this.#record.changedBy(event)) return false;
    this.#load();
    return true;
  }

  #load(): void {
    const loaded = this.#record.load();
    if (loaded.status === 'found') {
      const { source, stdin, base } = loaded.value;
      this.program = { language: this.version.language, source, stdin };
      this.#base = base;
    } else if (loaded.status === 'empty') this.program = this.version;
    // Blocked storage is only worth a word once there is something to save.
    this.notice =
      loaded.status === 'damaged' || loaded.status === 'newer' ? loaded.status : this.#bookNotice();
  }

  #bookNotice(): DraftNotice | undefined {
    return this.edited && this.#base !== this.version.fingerprint ? 'book-changed' : undefined;
  }
}
