import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import { build } from 'esbuild';
import sirv from 'sirv';
import type { Job } from '../../src/runtimes/protocol.ts';
import type { RunResult } from '../../src/runtimes/run.ts';

export interface Served {
  readonly url: string;
  close(): void;
}

/** Serves on a free loopback port. */
export async function listen(handler: RequestListener): Promise<Served> {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}

/** A bare page that runs programs in the real sandbox. It needs `npm run runtimes`, not the site. */
export async function serveHarness(): Promise<Served> {
  const entryPoints = ['scripts/browser/harness-page.ts'];
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false });
  const files = sirv('public', { dev: true });
  return listen((request, response) => {
    if (request.url === '/') {
      response.setHeader('content-type', 'text/html; charset=utf-8');
      response.end('<!doctype html><body><script src="/harness.js"></script>');
    } else if (request.url === '/harness.js') response.end(outputFiles[0]!.contents);
    else files(request, response);
  });
}

export type Program = Pick<Job, 'language' | 'source'> & Partial<Job>;

/** Runs a program in a page that has the harness open. */
export async function runProgram(page: Page, program: Program): Promise<RunResult> {
  const job: Job = { stdin: '', trace: false, shared: false, ...program };
  // As JSON, since Playwright's own serialiser takes minutes over a long trace.
  const json = await page.evaluate(
    async (job) => JSON.stringify(await window.kernelFor(job.language).run(job)),
    job,
  );
  return JSON.parse(json) as RunResult;
}
