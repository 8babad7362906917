import { Run } from '../run.ts';
import { Buffer } from './buffer.ts';
import { createConsole } from './console.ts';
import { loadModule, resetModules } from './modules.ts';
import { stdin } from './stdin.ts';
import { timers } from './timers.ts';

/** What a program finds in Node, and the two dialogs that it would find in a page. */
export function nodeGlobals(): object {
  resetModules();
  const module = { exports: {} };
  return {
    ...timers,
    Buffer,
    console: createConsole(),
    process: loadModule('process'),
    require: Object.assign((name: string) => loadModule(name), { main: module }),
    module,
    exports: module.exports,
    global: globalThis,
    // A dialog's question is no part of the output.
    prompt: () => stdin().readLine(),
    alert: (message: unknown = '') => Run.current.write('stdout', `${String(message)}\n`),
  };
}
