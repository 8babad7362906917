import type { Case, Failure, Fault, Run, Symptom } from './types.ts';

export type Grade<Result extends Run> =
  | {
      readonly result: 'passed';
      readonly passed: number;
      /** The input of a case that was forgiven for running out of time. */
      readonly cutShort?: string | undefined;
    }
  /** The run was stopped or could not start, which says nothing about the program. */
  | { readonly result: 'stopped' | 'unavailable'; readonly passed: number }
  | {
      readonly result: 'failed';
      readonly passed: number;
      readonly failure: Failure;
      readonly run: Result;
    };

async function faultOf(run: Run, { judge, mayRunOutOfTime }: Case): Promise<Fault | undefined> {
  if (run.outcome === 'ok') return judge(run);
  if (run.outcome !== 'timeout' || !mayRunOutOfTime) return { reason: 'did-not-finish' };
  const wholeLines = run.stdout.slice(0, run.stdout.lastIndexOf('\n') + 1);
  const fault = await judge({ ...run, stdout: wholeLines });
  return fault?.reason === 'too-few-lines' ? undefined : fault;
}

/** Runs a program on each case in turn, and stops at the first that it fails. */
export async function grade<Result extends Run>(
  cases: readonly Case[],
  runCase: (testCase: Case, index: number) => Promise<Result>,
): Promise<Grade<Result>> {
  let cutShort: string | undefined;
  for (const [passed, testCase] of cases.entries()) {
    const run = await runCase(testCase, passed);
    if (run.outcome === 'stopped') return { result: 'stopped', passed };
    if (run.outcome === 'unavailable') return { result: 'unavailable', passed };
    const fault = await faultOf(run, testCase);
    if (fault)
      return { result: 'failed', passed, failure: { ...fault, input: testCase.input }, run };
    if (run.outcome === 'timeout') cutShort ??= testCase.input;
  }
  return { result: 'passed', passed: cases.length, cutShort };
}

/** The first known mistake that fails in just this way. Code that never ran shows no symptom. */
export function likelyMistake<Mistake extends { readonly when: Symptom }>(
  mistakes: readonly Mistake[],
  { failure, run }: { readonly failure: Failure; readonly run: Run },
): Mistake | undefined {
  if (run.outcome === 'compile-error') return undefined;
  return mistakes.find(({ when }) =>
    Object.entries(when).every(([name, value]) => failure[name as keyof Symptom] === value),
  );
}
