export { checkText } from './check-text.ts';
export { diagnose, diagnoseTrials, type Trial } from './diagnose/diagnose.ts';
export { MISTAKES, type Diagnosis, type Mistake, type RunFacts } from './diagnose/mistakes.ts';
export { disksAskedOf, judgeRun, type Finding, type Origin } from './judge-run.ts';
export { disksInInput } from './disk-count.ts';
export { attemptAt, attempts, type MoveList } from './move-list.ts';
export type * from './types.ts';
