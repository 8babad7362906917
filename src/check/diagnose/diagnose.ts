import type { Report } from '../types.ts';
import { diagnoseMoves } from './from-moves.ts';
import { diagnoseRun } from './from-run.ts';
import type { Diagnosis, RunFacts } from './mistakes.ts';

/** The likeliest mistake behind a report. There is none where the evidence shows none. */
export function diagnose(report: Report, run?: RunFacts): Diagnosis | undefined {
  if (report.verdict === 'ambiguous') return undefined;
  const [reading] = report.readings;
  const fromRun = run && diagnoseRun(run, reading);
  if (fromRun || !reading || report.verdict === 'optimal') return fromRun;
  return diagnoseMoves(reading, run);
}
