import type { CheckOptions, Finding, Origin } from '../../check/index.ts';
import { judgeRun } from '../../check/judge-run.ts';

/** Readings may share an array, and a buffer can be handed over only once. */
const buffersOf = ({ readings }: Finding): Transferable[] => [
  ...new Set(readings.flatMap(({ moves }) => Object.values(moves).map((array) => array.buffer))),
];

self.onmessage = ({ data, ports: [page] }: MessageEvent<[CheckOptions, Origin?]>) => {
  const pieces: string[] = [];
  page!.onmessage = ({ data: piece }: MessageEvent<string | null>) => {
    if (piece !== null) return void pieces.push(piece);
    const finding = judgeRun(pieces.splice(0).join(''), ...data);
    page!.postMessage(finding, buffersOf(finding));
  };
};
