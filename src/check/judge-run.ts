import { checkText } from './check-text.ts';
import { diagnose } from './diagnose/diagnose.ts';
import type { Diagnosis, RunFacts } from './diagnose/mistakes.ts';
import { disksAskedOf } from './input.ts';
import type { CheckOptions, Report } from './types.ts';

/** The program that printed a text, and how its run ended. */
export interface Origin extends Omit<RunFacts, 'stdout' | 'disks'> {
  readonly stdin: string;
}

export interface Finding extends Report {
  readonly diagnosis: Diagnosis | undefined;
}

/** Reads, judges and diagnoses a program's output, or a pasted list if there is no `origin`. */
export function judgeRun(stdout: string, options: CheckOptions = {}, origin?: Origin): Finding {
  const hint = (origin && disksAskedOf(origin)) ?? options.hint;
  const report = checkText(stdout, { ...options, hint });
  const run = origin && { ...origin, stdout, disks: options.disks ?? hint };
  return { ...report, diagnosis: diagnose(report, run) };
}
