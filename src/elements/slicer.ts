import type { Pause } from '../trace/replay.ts';

const SLICE_MS = 8;
const SLICE_CHARACTERS = 500_000;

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

/** Hands a long text to `take` a part at a time, never cutting a character in two. */
export async function inSlices(
  pieces: readonly string[],
  take: (text: string) => void,
): Promise<void> {
  const pause = slicer();
  // Output may have come in thousands of small pieces, and each part can cost `take` a message.
  let part = '';
  for (const piece of pieces) {
    for (let start = 0, end; start < piece.length; start = end) {
      end = start + SLICE_CHARACTERS - part.length;
      if ((piece.codePointAt(end - 1) ?? 0) > 0xffff) end++;
      part += piece.slice(start, end);
      if (part.length < SLICE_CHARACTERS) continue;
      take(part);
      part = '';
      await pause();
    }
  }
  if (part) take(part);
}
