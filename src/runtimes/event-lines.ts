import * as v from 'valibot';
import { MAX_VALUE_LENGTH, type TraceEvent } from '../trace/events.ts';

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const short = v.pipe(v.string(), v.maxLength(MAX_VALUE_LENGTH));
const variables = v.array(v.strictTuple([short, short, v.optional(count)]));
const updates = v.optional(v.array(v.strictTuple([count, short])));

const SHAPES = new Map<unknown, v.GenericSchema<TraceEvent>>([
  ['line', v.strictTuple([v.literal('line'), count, v.nullable(variables), updates])],
  ['call', v.strictTuple([v.literal('call'), count, short, variables, updates])],
  ['output', v.strictTuple([v.literal('output'), count])],
]);
const EXIT = v.strictTuple([
  v.picklist(['return', 'yield', 'throw']),
  count,
  v.nullable(short),
  v.nullable(variables),
  updates,
]);

// Not a union, which would write out an issue for each shape that it tries in vain.
const isEvent = (event: unknown): boolean =>
  v.is(SHAPES.get((event as unknown[] | null)?.[0]) ?? EXIT, event);

// The event is kept as it was parsed, since Valibot's copy of a small array is several times larger.
const LineSchema = v.pipe(v.string(), v.parseJson(), v.custom<TraceEvent>(isEvent));

/**
 * Trace events as lines of JSON, which cross from a worker several times faster than a clone of so
 * many small arrays. A recursion repeats a few events over and over, so equal lines share one event:
 * the page's pauses for garbage collection grow with the number of objects that it keeps.
 */
export const EventLinesSchema = v.pipe(
  v.string(),
  v.rawTransform(({ dataset: { value: text }, addIssue, NEVER }) => {
    const lines = text ? text.split('\n') : [];
    const events = new Map<string, TraceEvent>();
    for (const line of new Set(lines)) {
      const parsed = v.safeParse(LineSchema, line);
      if (!parsed.success) {
        addIssue();
        return NEVER;
      }
      events.set(line, parsed.output);
    }
    return lines.map((line) => events.get(line)!);
  }),
);
