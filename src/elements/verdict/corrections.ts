import type { Corrections, PegNames, Reading } from '../../check/index.ts';

/** Gives a peg this role, and the peg that had the role takes its place. */
function swapped(names: PegNames, role: number, peg: number): PegNames {
  const [start, spare, goal] = names.with(role, names[peg]!).with(peg, names[role]!);
  return [start!, spare!, goal!];
}

/** What a change to one of the panel's fields corrects. */
export function correctionFrom(field: HTMLInputElement, { names }: Reading): Corrections {
  switch (field.name) {
    case 'start':
      return { names: swapped(names, 0, Number(field.value)) };
    case 'goal':
      return { names: swapped(names, 2, Number(field.value)) };
    case 'disks':
      return { disks: field.valueAsNumber };
    case 'direction':
      return { direction: field.value === 'to-from' ? 'to-from' : 'from-to' };
    default:
      return { ignoreDiskNumbers: field.checked };
  }
}
