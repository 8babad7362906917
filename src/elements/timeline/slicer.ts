import type { Pause } from '../../trace/replay.ts';

const SLICE_MS = 8;

/** A pause that hands the thread back to the page whenever a slice of time has been used. */
export function slicer(): Pause {
  let sliceStart = performance.now();
  return async () => {
    if (performance.now() - sliceStart < SLICE_MS) return;
    // A message, since a background tab holds each timer back for a second.
    await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    sliceStart = performance.now();
  };
}
