import { MAX_DISKS } from '../../hanoi/arguments.ts';
import type { CellLanguage } from '../cell/program.ts';
import type { LinkValues } from '../page/links.ts';
import { unpack } from './packing.ts';
import { byteLimit, languageNamed, withPlainLineEnds } from './source-files.ts';

export interface ProgramLink {
  language: CellLanguage;
  source?: string;
  stdin?: string;
  disks?: string;
  /** Why the link's code could not be read. */
  fault?: 'damaged' | 'too-long';
  /** The values that were not understood here. */
  readonly rest: Map<string, string>;
}

/** Reads `lang`, `code` (or `codez`, its packed form), `stdin` and `disks`. */
export async function readProgramLink(
  values: LinkValues,
  usual: CellLanguage,
): Promise<ProgramLink> {
  const rest = new Map(values);
  const take = (name: string): string | undefined => {
    rest.delete(name);
    return values.get(name);
  };
  const named = languageNamed(values.get('lang') ?? '');
  if (named) take('lang');
  const link: ProgramLink = { language: named ?? usual, rest };
  const limit = byteLimit(link.language);

  const packed = values.has('code') ? undefined : take('codez');
  const code = packed === undefined ? { text: take('code') } : await unpack(packed, limit);
  if ('fault' in code) link.fault = code.fault;
  else if (code.text && new Blob([code.text]).size > limit) link.fault = 'too-long';
  else if (code.text !== undefined) link.source = withPlainLineEnds(code.text);

  if (values.has('stdin')) link.stdin = withPlainLineEnds(take('stdin')!);
  const disks = values.get('disks') ?? '';
  if (/^\d+$/.test(disks) && Number(disks) <= MAX_DISKS) link.disks = take('disks')!;
  return link;
}
