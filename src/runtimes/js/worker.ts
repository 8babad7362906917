import { transform } from 'sucrase';
import * as hanoi from '../../hanoi/index.ts';
import { serve } from '../worker/serve.ts';

serve(() => ({
  async run(job, io) {
    const { code } = transform(job.source, { transforms: ['typescript', 'imports'] });
    const log = (...values: unknown[]): void => io.stdout(`${values.join(' ')}\n`);
    const require = (name: string): unknown =>
      name === 'hanoi-notebook' ? hanoi : { readFileSync: () => job.stdin };
    io.started();
    try {
      await (0, eval)(`(async (console, require, exports) => {${code}\n})`)({ log }, require, {});
      return { outcome: 'ok' };
    } catch (error) {
      return { outcome: 'runtime-error', message: String(error) };
    }
  },
}));
