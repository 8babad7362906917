import type { CheckOptions, Finding, Origin } from '../../check/index.ts';
import { inSlices } from '../slicer.ts';

let worker: Worker | undefined;

/** Reads and judges the moves in a text, off the main thread. Rejects if the worker cannot load. */
export function judge(
  pieces: readonly string[],
  options: CheckOptions = {},
  origin?: Origin,
): Promise<Finding> {
  worker ??= new Worker(new URL('./judge.worker.ts', import.meta.url), { type: 'module' });
  const asked = worker;
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    const fail = (): void => {
      asked.terminate();
      if (worker === asked) worker = undefined;
      reject(new Error('The moves could not be judged'));
    };
    asked.addEventListener('error', fail);
    port1.onmessage = ({ data }: MessageEvent<Finding>) => {
      asked.removeEventListener('error', fail);
      port1.close();
      resolve(data);
    };
    asked.postMessage([options, origin], [port2]);
    // Copying 50 MB in one message would stall the page. `null` ends the text.
    void inSlices(pieces, (text) => port1.postMessage(text)).then(() => port1.postMessage(null));
  });
}
