import { expect, onTestFinished, test, vi } from 'vitest';
import { TRACE_SECONDS } from '../../src/runtimes/limits.ts';
import { Recorder } from '../../src/runtimes/worker/recorder.ts';

test('a slow recording stops in time for the program to finish', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const [emit, onFull] = [vi.fn(), vi.fn()];
  const recorder = new Recorder(emit, onFull);
  // Compiling, before the first event, does not count.
  vi.advanceTimersByTime(60_000);
  for (let second = 0; second < 10; second++) {
    recorder.line(1, []);
    vi.advanceTimersByTime(1000);
  }
  expect(emit).toHaveBeenCalledTimes(TRACE_SECONDS);
  expect(onFull).toHaveBeenCalledOnce();
  expect(recorder.recording).toBe(false);
});
