import { judgeRun } from '../../check/judge-run.ts';

self.onmessage = ({ data, ports: [reply] }: MessageEvent<Parameters<typeof judgeRun>>) => {
  reply!.postMessage(judgeRun(...data));
};
