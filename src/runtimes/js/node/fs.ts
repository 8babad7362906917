import { Run } from '../run.ts';
import { Buffer, toText } from './buffer.ts';
import { stdin } from './stdin.ts';

type Encoding = string | { encoding?: string } | undefined;

const STREAMS = new Map<unknown, 'stdin' | 'stdout' | 'stderr'>(
  (['stdin', 'stdout', 'stderr'] as const).flatMap((stream, fd) => [
    [fd, stream],
    [`/dev/${stream}`, stream],
  ]),
);

function missing(path: unknown): Error {
  const error = new Error(`ENOENT: no such file or directory, open '${String(path)}'`);
  return Object.assign(error, { code: 'ENOENT' });
}

function readFileSync(path: unknown, options?: Encoding): string | Uint8Array {
  if (STREAMS.get(path) !== 'stdin') throw missing(path);
  const text = stdin().readAll();
  return (typeof options === 'string' ? options : options?.encoding) ? text : Buffer.from(text);
}

function writeFileSync(path: unknown, data: unknown): void {
  const stream = STREAMS.get(path);
  if (!stream || stream === 'stdin') throw missing(path);
  Run.current.write(stream, toText(data));
}

/** The only files are the standard streams. */
export const fs = {
  readFileSync,
  writeFileSync,
  writeSync: writeFileSync,
  existsSync: (path: unknown): boolean => STREAMS.has(path),
};
