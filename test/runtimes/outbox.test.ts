import { expect, test, vi } from 'vitest';
import { Outbox } from '../../src/runtimes/worker/outbox.ts';

const failingOnce = (error) =>
  vi.fn().mockImplementationOnce(() => {
    throw error;
  });

test('a batch that overflows the stack while it is sent goes with the next one', () => {
  const send = failingOnce(new RangeError("Failed to execute 'postMessage'"));
  const outbox = new Outbox(send);
  outbox.write('stdout', 'deep\n');
  outbox.write('stdout', 'shallow\n');
  expect(send).toHaveBeenLastCalledWith(expect.objectContaining({ stdout: 'deep\nshallow\n' }));
});

test('any other failure to send is thrown', () => {
  const outbox = new Outbox(failingOnce(new TypeError('broken')));
  expect(() => outbox.write('stdout', 'text')).toThrow('broken');
});
