import { test as base } from '../../support/harness.ts';

/** `python(lines, job)` runs a program given as a list of lines, or as one. */
export const test = base.extend({
  python: ({ run }, use) =>
    use((lines, job = {}) =>
      run({ language: 'python', source: [lines].flat().join('\n'), ...job }),
    ),
});

export { expect } from '../../support/harness.ts';
