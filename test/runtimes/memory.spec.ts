import { text } from 'node:stream/consumers';
import { launchOptions } from '../../scripts/browser/chromium.ts';
import { listen } from '../../scripts/browser/harness.ts';
import { expect, test } from '../support/harness.ts';

// A desktop's heap of 4 GB outlasts the time limit. A small one does not.
const { args, ...options } = launchOptions();
test.use({ launchOptions: { ...options, args: [...args, '--js-flags=--max-old-space-size=64'] } });

const HOARD = `
  console.log('before');
  const hoard = [];
  for (;;) hoard.push(new Array(10_000).fill(0.5));`;

test('a program that fills the browser’s heap is told so, and the page lives on', async ({
  harness,
}) => {
  // Playwright gives a page up when one of its frames crashes, so the page reports to a server.
  const { promise: report, resolve } = Promise.withResolvers();
  const server = await listen(async (request, response) => {
    resolve(JSON.parse(await text(request)));
    response.end();
  });
  await harness.evaluate(
    ([url, sources]) => {
      const run = (source) =>
        window
          .kernelFor('js')
          .run({ language: 'js', source, stdin: '', trace: false, shared: false });
      void Promise.all(sources.map(run)).then((results) =>
        navigator.sendBeacon(url, JSON.stringify(results)),
      );
    },
    [server.url, [HOARD, `console.log('after')`]],
  );
  expect(await report.finally(server.close)).toMatchObject([
    { outcome: 'runtime-error', hint: 'out-of-memory', stdout: 'before\n' },
    { outcome: 'ok', stdout: 'after\n' },
  ]);
});
