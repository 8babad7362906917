/** Names and values as the reader's language would write them, in order of declaration. */
export type Variables = readonly (readonly [name: string, value: string])[];

/** How a call's card leaves the stack. A generator yields, and is called again when it resumes. */
export type Exit = 'return' | 'yield' | 'throw';

/**
 * All that a runtime says about a run. Lines count from 1 in the reader's own source. Line events
 * outside any call belong to the program's top level. Tuples keep a long trace small.
 */
export type TraceEvent =
  /** One of the reader's functions, declared on `line`, has been entered. */
  | readonly [kind: 'call', line: number, name: string, parameters: Variables]
  /** `line` is about to run. `null` stands for the same variables as at the call's last event. */
  | readonly [kind: 'line', line: number, variables: Variables | null]
  /** The innermost call ends. The value is `null` if there is none. */
  | readonly [kind: Exit, line: number, value: string | null, variables: Variables | null]
  /** Standard output grew by this many UTF-16 code units. */
  | readonly [kind: 'output', length: number];

/** Events recorded in one run. The program runs on past it, unrecorded. */
export const MAX_EVENTS = 300_000;

/** Characters kept of one value's text. */
export const MAX_VALUE_LENGTH = 120;
