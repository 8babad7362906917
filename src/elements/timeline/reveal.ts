/** The share of the view that is kept clear at each edge, to show what lies around the target. */
const MARGIN = 0.22;

/** How far to scroll so that a span is well inside a view. One that is too long shows its start. */
function shift(start: number, end: number, viewStart: number, viewEnd: number): number {
  const margin = MARGIN * (viewEnd - viewStart);
  return Math.min(start - margin - viewStart, Math.max(0, end + margin - viewEnd));
}

/** Scrolls one panel, as little as it can. `scrollIntoView` would move the page as well. */
export function reveal(panel: Element, target: Element | null | undefined, across = false): void {
  if (!target) return;
  const [view, box] = [panel.getBoundingClientRect(), target.getBoundingClientRect()];
  panel.scrollBy(
    across ? shift(box.left, box.right, view.left, view.right) : 0,
    shift(box.top, box.bottom, view.top, view.bottom),
  );
}
