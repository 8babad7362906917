import type { VerdictCode } from '../types.ts';
import { sure, type Diagnosis } from './mistakes.ts';

/** One run of a program, with this number of disks as its input. */
export interface Trial {
  readonly disks: number;
  readonly outcome: string;
  readonly verdict: VerdictCode;
}

/** What several sizes show that no single run can. */
export function diagnoseTrials(trials: readonly Trial[]): Diagnosis | undefined {
  const all = (parity: number, verdict: VerdictCode): boolean => {
    const some = trials.filter(({ disks }) => disks > 0 && disks % 2 === parity);
    return some.length > 1 && some.every((one) => one.outcome === 'ok' && one.verdict === verdict);
  };
  if (all(0, 'wrong-peg') && all(1, 'wrong-peg')) return sure('spare-and-goal-swapped');
  if ([0, 1].some((parity) => all(parity, 'optimal') && all(1 - parity, 'wrong-peg'))) {
    return sure('parity-ignored');
  }
  const overflows = trials.some(
    ({ disks, outcome }) => disks === 0 && outcome === 'stack-overflow',
  );
  return overflows && all(0, 'optimal') && all(1, 'optimal')
    ? sure('base-case-misses-zero')
    : undefined;
}
