import { countWhile } from './search.ts';
import type { Call, Trace } from './trace.ts';

/** A box of the call tree as it is shown. */
export interface Branch {
  /** The call, or for a fold the nearest of those that it stands for. */
  readonly call: Call;
  /** Stands for callers further up, or for calls to one side. */
  readonly fold?: 'above' | 'earlier' | 'later';
  /** How many calls it hides: those of a fold, or else those made inside the call. */
  readonly hidden: number;
  readonly children: readonly Branch[];
}

const WHOLE_TREE = 64;
const WHOLE_BRANCH = 15;
const LEVELS_ABOVE = 3;
const SIBLINGS = 5;

const whole = (call: Call): Branch => ({ call, hidden: 0, children: call.children.map(whole) });
const closed = (call: Call): Branch => ({ call, hidden: call.descendants, children: [] });

/** A call with the few of its children that are nearest to a step. */
function opened(call: Call, step: number, inner?: Branch): Branch {
  const all = call.children;
  const current = Math.max(0, countWhile(all, ({ first }) => first <= step) - 1);
  // Whole pages, so that the boxes stay still while the cursor is among them.
  const start = current - (current % SIBLINGS);
  const end = Math.min(all.length, start + SIBLINGS);
  const children = all.slice(start, end).map((one) => (one === inner?.call ? inner : closed(one)));
  if (start > 0)
    children.unshift({ call: all[start - 1]!, fold: 'earlier', hidden: start, children: [] });
  if (end < all.length)
    children.push({ call: all[end]!, fold: 'later', hidden: all.length - end, children: [] });
  return { call, hidden: 0, children };
}

/** A small tree whole. Of a large one, a bounded part around the current call. */
export function treeWindow({ steps, calls }: Trace, step: number): Branch {
  const top = calls[0]!;
  // A top level that makes just one call adds nothing to the picture.
  const root = top.children.length === 1 ? top.children[0]! : top;
  if (root.descendants < WHOLE_TREE) return whole(root);

  let call = steps[step]!.call === top ? root : steps[step]!.call;
  while (call !== root && call.parent!.descendants < WHOLE_BRANCH) call = call.parent!;
  let branch = call.descendants < WHOLE_BRANCH ? whole(call) : opened(call, step);
  for (let level = 0; level < LEVELS_ABOVE && call !== root; level++) {
    call = call.parent!;
    branch = opened(call, step, branch);
  }
  if (call === root) return branch;
  const above = call.parent!;
  return above === root
    ? opened(root, step, branch)
    : { call: above, fold: 'above', hidden: above.depth, children: [branch] };
}
