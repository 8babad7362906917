import { format, inspect } from 'node-inspect-extracted';
import * as hanoi from '../../../hanoi/index.ts';
import { Run } from '../run.ts';
import { Buffer } from './buffer.ts';
import { Builtin } from './emitter.ts';
import { fs } from './fs.ts';
import { Process } from './process.ts';
import { readline } from './readline.ts';
import { stdin } from './stdin.ts';
import { timerPromises, timers } from './timers.ts';

let modules = new Map<string, object>();

/** The `prompt` of the npm package that beginners' courses use. */
function promptSync(query = ''): string | null {
  Run.current.write('stdout', query);
  return stdin().readLine();
}

/** Makes the modules anew, without whatever an earlier program did to them. */
export function resetModules(): void {
  const plain = Object.entries({
    buffer: { Buffer },
    fs,
    os: { EOL: '\n' },
    perf_hooks: { performance },
    readline: { ...readline, promises: readline },
    'readline/promises': readline,
    timers,
    'timers/promises': timerPromises,
    util: { format, inspect },
  }).map(([name, exports]): [string, object] => [name, Object.assign(new Builtin(), exports)]);

  modules = new Map([
    ...plain,
    ['hanoi-notebook', { ...hanoi }],
    ['process', new Process()],
    ['prompt-sync', () => promptSync],
  ]);
  // For `(await import('fs')).default`.
  for (const value of modules.values()) Object.defineProperty(value, 'default', { value });
}

export const findModule = (name: string): object | undefined =>
  modules.get(name.replace(/^node:/, ''));

export function loadModule(name: string): object {
  const module = findModule(String(name));
  if (!module) throw new Error(`Cannot find module '${name}'`);
  return module;
}
