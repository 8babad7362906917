import { countWhile } from './search.ts';
import { childrenOf, type Call, type Trace } from './trace.ts';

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

const whole = (trace: Trace, call: Call): Branch => ({
  call,
  hidden: 0,
  children: childrenOf(trace, call).map((child) => whole(trace, child)),
});
const closed = (call: Call): Branch => ({ call, hidden: call.descendants, children: [] });

/** A call with the few of its children that are nearest to a step. */
function opened(trace: Trace, call: Call, step: number, inner?: Branch): Branch {
  const all = childrenOf(trace, call);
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
export function treeWindow(trace: Trace, step: number): Branch {
  const [top, first] = trace.calls as [Call, ...Call[]];
  // A top level that makes just one call adds nothing to the picture.
  const root = first?.descendants === top.descendants - 1 ? first : top;
  if (root.descendants < WHOLE_TREE) return whole(trace, root);

  const current = trace.steps.get(step)!.call;
  let call = current === top ? root : current;
  while (call !== root && call.parent!.descendants < WHOLE_BRANCH) call = call.parent!;
  let branch = call.descendants < WHOLE_BRANCH ? whole(trace, call) : opened(trace, call, step);
  for (let level = 0; level < LEVELS_ABOVE && call !== root; level++) {
    call = call.parent!;
    branch = opened(trace, call, step, branch);
  }
  if (call === root) return branch;
  const above = call.parent!;
  return above === root
    ? opened(trace, root, step, branch)
    : { call: above, fold: 'above', hidden: above.depth, children: [branch] };
}
