import type { Node } from 'web-tree-sitter';

/** Where a loop's head takes the hook that reports each new test of its condition. */
export interface Retest {
  readonly at: number;
  readonly write: (hook: string) => string;
  readonly shownAt: Node;
  /** The hook runs before the first round too, so the loop needs no other. */
  readonly always?: boolean;
}

/** A range-for has no such place, and neither has a `while` that declares a variable. */
export function retest(loop: Node): Retest | undefined {
  const condition = loop.childForFieldName('condition');
  if (loop.type === 'for_statement') {
    const at = loop.children.findLast(({ type }) => type === ')')!.startIndex;
    const comma = loop.childForFieldName('update') ? ',' : '';
    return { at, write: (hook) => comma + hook, shownAt: loop };
  }
  if (!condition || condition.childForFieldName('value')?.type === 'declaration') return undefined;
  const first = { at: condition.startIndex + 1, write: (hook: string) => `${hook},` };
  if (loop.type === 'while_statement') return { ...first, shownAt: loop, always: true };
  return loop.type === 'do_statement' ? { ...first, shownAt: condition } : undefined;
}
