import { parseArgs } from 'node:util';

export const HELP = `Serves Hanoi Notebook, or writes it out as a static site.

Usage:
  hanoi-notebook [--port N] [--host H]
  hanoi-notebook --out DIR

Options:
  -p, --port N   Port to listen on, or 0 for any free one (default: 4321)
      --host H   Address to listen on (default: 127.0.0.1, this computer only).
                 With 0.0.0.0, others on your network can read the book too
  -o, --out DIR  Write the site to a new or empty folder, for the root of any web server
  -h, --help     Show this help
  -v, --version  Show the version`;

export type Command =
  | { readonly action: 'help' | 'version' }
  | { readonly action: 'serve'; readonly port: number; readonly host: string }
  | { readonly action: 'write'; readonly folder: string };

const HIGHEST_PORT = 65_535;

function readPort(text: string): number {
  if (/^\d+$/.test(text.trim()) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new Error(`--port needs a whole number from 0 to ${HIGHEST_PORT}, not "${text}".`);
}

/** Throws an error that says what is wrong with the arguments. */
export function readCommand(args: string[]): Command {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string', short: 'p' },
      host: { type: 'string' },
      out: { type: 'string', short: 'o' },
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    },
  });
  if (values.help) return { action: 'help' };
  if (values.version) return { action: 'version' };

  if (values.out !== undefined) {
    if (values.port !== undefined || values.host !== undefined) {
      throw new Error('--out writes the site without serving it, so it takes no --port or --host.');
    }
    if (values.out.trim() === '') throw new Error('--out needs the name of a folder.');
    return { action: 'write', folder: values.out };
  }

  const host = (values.host ?? '127.0.0.1').trim().replace(/^\[(.*)\]$/, '$1');
  // Node would take an empty host to mean every address.
  if (host === '') throw new Error('--host needs an address, such as 127.0.0.1 or 0.0.0.0.');
  return { action: 'serve', port: readPort(values.port ?? '4321'), host };
}
