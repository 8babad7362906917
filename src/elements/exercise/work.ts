import * as v from 'valibot';
import { BOOK_LANGUAGES } from '../../runtimes/languages.ts';
import { ProgressSchema } from './progress.ts';

const FORMAT = 'hanoi-notebook-work';
const VERSION = 1;
export const FILE_BYTES = 20_000_000;
/** Of the text that a hand-in link inflates to. */
export const LINK_BYTES = 500_000;

const distinct = (names: string[]): boolean => new Set(names).size === names.length;

const CodeSchema = v.object({
  language: v.picklist(BOOK_LANGUAGES),
  source: v.string(),
  stdin: v.string(),
});
const EntrySchema = v.object({
  id: v.string(),
  ...ProgressSchema.entries,
  code: v.pipe(
    v.array(CodeSchema),
    v.check((code) => distinct(code.map(({ language }) => language))),
  ),
});
const WorkSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(100)),
  exercises: v.pipe(
    v.array(EntrySchema),
    v.check((entries) => distinct(entries.map(({ id }) => id))),
  ),
});

export type Code = v.InferOutput<typeof CodeSchema>;
/** All that a reader has done on one exercise. */
export type Entry = v.InferOutput<typeof EntrySchema>;
/** What a progress file and a hand-in link both hold. */
export type Work = v.InferOutput<typeof WorkSchema>;

export type ReadWork =
  | { readonly work: Work }
  /** A string `work.<fault>` of `exercise`. */
  | { readonly fault: 'not-json' | 'foreign' | 'newer' | 'damaged'; readonly field?: string };

export const writeWork = (work: Work, indent = 0): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...work }, null, indent);

export function readWork(text: string): ReadWork {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success) return { fault: 'not-json' };
  const { output } = json;
  if (!v.is(v.object({ format: v.literal(FORMAT), version: v.number() }), output))
    return { fault: 'foreign' };
  if (output.version > VERSION) return { fault: 'newer' };
  const work = v.safeParse(WorkSchema, output, { abortEarly: true });
  if (work.success) return { work: work.output };
  return { fault: 'damaged', field: v.getDotPath(work.issues[0]) ?? '' };
}
