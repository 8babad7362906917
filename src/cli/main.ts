#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { HELP, readCommand, type Command } from './options.ts';
import { serve } from './serve.ts';
import { writeSite } from './write-site.ts';

const inPackage = (path: string): string =>
  fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Does what was asked, and gives what to tell the user. */
async function perform(command: Command): Promise<string> {
  switch (command.action) {
    case 'help':
      return HELP;
    case 'version':
      return JSON.parse(readFileSync(inPackage('package.json'), 'utf8')).version;
    case 'write':
      await writeSite(inPackage('dist'), command.folder);
      return `Wrote the site to ${resolve(command.folder)}`;
    case 'serve': {
      const addresses = await serve(inPackage('dist'), command.port, command.host);
      return `Hanoi Notebook: ${addresses.join('\n            or: ')}\nPress Ctrl+C to stop.`;
    }
  }
}

try {
  console.log(await perform(readCommand(process.argv.slice(2))));
} catch (error) {
  console.error(`hanoi-notebook: ${(error as Error).message}\nSee hanoi-notebook --help.`);
  process.exitCode = 1;
}
