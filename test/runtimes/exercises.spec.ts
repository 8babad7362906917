import { programToCheck } from '../../src/check/grading/driver.ts';
import { grade, likelyMistake } from '../../src/check/grading/grade.ts';
import { readPrograms } from '../../src/components/build/examples.ts';
import {
  exerciseFolder,
  hasDriver,
  isCode,
  readExercises,
  wrongPrograms,
} from '../../src/components/exercise/read.ts';
import { BOOK_LANGUAGES } from '../../src/runtimes/languages.ts';
import { expect, test } from '../support/harness.ts';

for (const language of BOOK_LANGUAGES) {
  for (const exercise of readExercises().filter(isCode)) {
    test(`${exercise.id} in ${language} passes its solution alone, and names each known mistake`, async ({
      run,
    }) => {
      const folder = exerciseFolder(exercise.id);
      const { default: checks } = await import(`../../${folder}/checks.ts`);
      const read = (stem) =>
        readPrograms(folder, stem, 'en').find((program) => program.language === language).source;
      const driver = hasDriver(folder) ? read('driver') : undefined;
      const check = (stem) => {
        const source = programToCheck(read(stem), checks, driver);
        return grade(checks.cases, ({ input, traced = false }) =>
          run({ language, source, stdin: `${input}\n`, trace: traced }),
        );
      };

      expect(await check('solution')).toEqual({ result: 'passed', passed: checks.cases.length });
      if (exercise.kind === 'write') {
        const starter = await check('starter');
        expect(starter).toMatchObject({ result: 'failed', run: { outcome: 'ok' } });
        expect(likelyMistake(exercise.mistakes, starter)).toBeUndefined();
      }
      for (const { stem, mistake } of wrongPrograms(exercise)) {
        const graded = await check(stem);
        expect(graded.result, stem).toBe('failed');
        const named = likelyMistake(exercise.mistakes, graded);
        expect(named?.id, JSON.stringify(graded)).toBe(mistake);
      }
    });
  }
}
