import * as v from 'valibot';
import { DISPLAY_MOVES, DISPLAY_POINTS, DISPLAY_ROWS, MESSAGE_LENGTH } from './limits.ts';

const text = v.pipe(v.string(), v.maxLength(MESSAGE_LENGTH));
const finite = v.pipe(v.number(), v.finite());
const upTo = <Item extends v.GenericSchema>(
  length: number,
  item: Item,
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> =>
  v.pipe(v.array(item), v.maxLength(length));

export const MAX_COLUMNS = 20;
export const MAX_SERIES = 8;

/** The value of a cell's last expression. `more` says that it was cut short. */
export const DisplaySchema = v.variant('kind', [
  v.object({ kind: v.literal('text'), text }),
  v.object({
    kind: v.literal('moves'),
    moves: upTo(DISPLAY_MOVES, v.object({ disk: v.optional(finite), from: finite, to: finite })),
    more: v.boolean(),
  }),
  v.object({
    kind: v.literal('table'),
    columns: upTo(MAX_COLUMNS, text),
    rows: upTo(DISPLAY_ROWS, upTo(MAX_COLUMNS, text)),
    more: v.boolean(),
  }),
  v.object({
    kind: v.literal('plot'),
    series: upTo(
      MAX_SERIES,
      v.object({ name: text, points: upTo(DISPLAY_POINTS, v.tuple([finite, finite])) }),
    ),
  }),
]);

export type Display = v.InferOutput<typeof DisplaySchema>;
