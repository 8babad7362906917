import type { Verdict } from '../hanoi/check-moves.ts';
import type { MoveList } from './move-list.ts';

export type VerdictCode = Verdict['verdict'] | 'ambiguous' | 'none';

/** Which of a move's two pegs the text names first. */
export type Direction = 'from-to' | 'to-from';

/** What the text calls the start, the spare and the goal. A peg that it never names is `''`. */
export type PegNames = readonly [start: string, spare: string, goal: string];

/** What the reader has put right. Each of these overrules the text. */
export interface Corrections {
  readonly disks?: number | undefined;
  readonly names?: PegNames | undefined;
  readonly direction?: Direction | undefined;
  readonly ignoreDiskNumbers?: boolean | undefined;
}

export interface CheckOptions extends Corrections {
  /** The number of disks that the program was asked for. Moves that plainly disagree overrule it. */
  readonly hint?: number | undefined;
}

/** One way to understand the text, and the verdict that follows from it. */
export interface Reading {
  readonly names: PegNames;
  readonly direction: Direction;
  readonly disks: number;
  readonly disksFrom: 'given' | 'hint' | 'text' | 'moves';
  readonly diskNumbers: 'none' | 'from-0' | 'from-1' | 'ignored';
  readonly moves: MoveList;
  readonly judgement: Verdict;
}

export interface SkippedLines {
  readonly count: number;
  /** The first few, with line numbers from 1. Blank lines are not counted. */
  readonly first: readonly { readonly line: number; readonly text: string }[];
}

export interface Report {
  readonly verdict: VerdictCode;
  /** None for `none`, several for `ambiguous`, and otherwise one. */
  readonly readings: readonly Reading[];
  /** What the text leaves open. */
  readonly ambiguity?: 'direction' | 'goal';
  /** Whether the moves were written out, or found by comparing boards. */
  readonly form: 'moves' | 'boards';
  /** When the text holds several games, the one judged: the first faulty one, or else the last. */
  readonly game?: { readonly number: number; readonly of: number };
  readonly skipped: SkippedLines;
}
