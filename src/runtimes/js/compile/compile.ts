import type { Program } from 'acorn';
import MagicString from 'magic-string';
import type { Job } from '../../protocol.ts';
import type { Cell } from '../cell.ts';
import type { CallStack } from '../trace/call-stack.ts';
import type { Frame } from '../trace/frame.ts';
import { instrument } from './instrument.ts';
import { link } from './link.ts';
import { share } from './share.ts';
import { stripTypes } from './strip-types.ts';
import { CALLS, CELL, FRAME, isModuleSyntax, parse } from './syntax.ts';
import { watch } from './watch.ts';

export interface Compiled {
  readonly main: (cell: Cell, calls: CallStack, top: Frame) => Promise<void>;
  readonly traced: boolean;
}

/** Every pass keeps each piece of the reader's code on its own line. */
type Pass = (program: Program, code: MagicString) => void;

export function compile(job: Job, file: string): Compiled {
  const typed = job.language === 'ts';
  const script = job.source.replace(/^#!/, '//');
  const source = typed ? stripTypes(script) : script;
  // As in Node, a program with imports or exports is strict, and any other is not unless it asks.
  const strict = parse(source, false).body.some(
    (node) => isModuleSyntax(node) || ('directive' in node && node.directive === 'use strict'),
  );

  const build = (passes: Pass[]): Compiled['main'] => {
    const body = passes.reduce((text, pass) => {
      const code = new MagicString(text);
      pass(parse(text, strict), code);
      return code.toString();
    }, source);
    const head = `(async function (${CELL}, ${CALLS}, ${FRAME}) {${strict ? "'use strict';" : ''}`;
    return (0, eval)(`${head}${body}\n})\n//# sourceURL=${file}`) as Compiled['main'];
  };

  const passes: Pass[] = [(program, code) => link(program, code, typed), watch];
  if (job.shared) passes.push(share);
  const plain = { main: build(passes), traced: false };
  if (!job.trace) return plain;
  try {
    return { main: build([instrument, ...passes]), traced: true };
  } catch {
    return plain;
  }
}
