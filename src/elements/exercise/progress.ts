import * as v from 'valibot';
import { StoredRecord } from '../storage.ts';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const ProgressSchema = v.object({
  /** Once solved, an exercise stays so, however the reader goes on to experiment. */
  solved: v.boolean(),
  checks: count,
  hints: count,
  sawSolution: v.boolean(),
  /** The options chosen, or the lines in order. Code is saved by its cell. */
  answer: v.array(v.string()),
});
export type Progress = v.InferOutput<typeof ProgressSchema>;

export const NO_PROGRESS: Progress = {
  solved: false,
  checks: 0,
  hints: 0,
  sawSolution: false,
  answer: [],
};

/** How far the reader has got with one exercise. It lasts for the page even where storage fails. */
export class SavedProgress {
  value = NO_PROGRESS;
  /** A string `notice.<name>` of `exercise`. */
  notice: 'blocked' | 'damaged' | 'newer' | undefined;
  readonly #record: StoredRecord<Progress>;

  constructor(id: string) {
    this.#record = new StoredRecord(`progress:${id}`, 1, ProgressSchema);
    this.#load();
  }

  change(change: Partial<Progress>): void {
    this.value = { ...this.value, ...change };
    const saved = this.#record.save(this.value);
    this.notice = saved === 'saved' ? undefined : saved;
  }

  /** Takes over what another tab saved, if the event is about this exercise. */
  follow(event: StorageEvent): boolean {
    if (!this.#record.changedBy(event)) return false;
    this.#load();
    return true;
  }

  #load(): void {
    const loaded = this.#record.load();
    if (loaded.status === 'found') this.value = loaded.value;
    this.notice =
      loaded.status === 'damaged' || loaded.status === 'newer' ? loaded.status : undefined;
  }
}
