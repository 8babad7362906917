// `local.get 0; i64.const 524288; i64.store`, in the function that gives a thread's default options.
const HALF_A_MEBIBYTE = Buffer.from('200042808020370200', 'hex');
// The same with 1048568, the largest aligned size whose encoding has the same length.
const A_MEBIBYTE = Buffer.from('200042f8ff3f370200', 'hex');

/**
 * The JVM has no option for the size of a stack, and its own holds fewer calls than a desktop's: too
 * few for a recursion 10,000 deep once the probes have made each frame larger.
 */
export function deepenStack(jvm: Uint8Array): Uint8Array {
  const wasm = Buffer.from(jvm);
  const at = wasm.indexOf(HALF_A_MEBIBYTE);
  if (at < 0 || at !== wasm.lastIndexOf(HALF_A_MEBIBYTE)) {
    throw new Error('This version of TraceJVM sets its stack size in some other way.');
  }
  A_MEBIBYTE.copy(wasm, at);
  return wasm;
}
