import { test as base } from '../../support/harness.ts';

/** `java` runs a source; `both` also runs it traced, and checks that this changes nothing. */
export const test = base.extend({
  java: ({ run }, use) => use((source, job = {}) => run({ language: 'java', source, ...job })),
  both: ({ java }, use) =>
    use(async (source, job = {}) => {
      const plain = await java(source, job);
      const { trace, ...traced } = await java(source, { ...job, trace: true });
      const { outcome, stdout, stderr, line, hint } = plain;
      base.expect(traced, traced.message).toMatchObject({ outcome, stdout, stderr });
      base.expect([traced.line, traced.hint]).toEqual([line, hint]);
      return { ...plain, trace };
    }),
});

export { expect } from '../../support/harness.ts';

/** A program whose `body` starts on line 2, with its other members after it. */
export const main = (body, members = '') =>
  'import java.io.*; import java.math.*; import java.util.*; import java.util.function.*; ' +
  `public class Main { public static void main(String[] args) throws Exception {\n${body}\n}\n${members}}`;
