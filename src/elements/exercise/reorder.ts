const KEY_STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/** Lets the items of a list be moved by their buttons, by the arrow keys, or by dragging. */
export function allowReordering(list: HTMLElement, onMoved: (line: Element) => void): void {
  // It is the neighbour that is moved, so that the line keeps the focus and the pointer.
  const move = (line: Element, step: number): void => {
    const neighbour = step < 0 ? line.previousElementSibling : line.nextElementSibling;
    if (neighbour) line[step < 0 ? 'after' : 'before'](neighbour);
    onMoved(line);
  };
  const lineOf = ({ target }: Event): HTMLElement | null => (target as Element).closest('li');

  list.onclick = (event) => {
    const step = (event.target as Element).closest('button')?.dataset.step;
    if (step) move(lineOf(event)!, Number(step));
  };
  list.onkeydown = (event) => {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    move(lineOf(event)!, step);
  };
  list.onpointerdown = (event) => {
    const line = lineOf(event);
    // A finger drags by the grip alone, so that the rest of the line still scrolls the page.
    const handle = event.pointerType === 'mouse' ? 'li > span' : '.exercise-grip';
    if (!line || event.button !== 0 || !(event.target as Element).closest(handle)) return;
    line.setPointerCapture(event.pointerId);
    line.classList.add('dragged');
    const past = (neighbour: Element | null, y: number): number => {
      const box = neighbour?.getBoundingClientRect();
      return box ? Math.sign(y - (box.top + box.bottom) / 2) : 0;
    };
    line.onpointermove = ({ clientY }) => {
      while (past(line.previousElementSibling, clientY) < 0) move(line, -1);
      while (past(line.nextElementSibling, clientY) > 0) move(line, 1);
    };
    line.onlostpointercapture = () => {
      line.onpointermove = null;
      line.classList.remove('dragged');
    };
  };
}
