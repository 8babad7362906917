import { easeSinInOut, local, timer, type Timer } from 'd3';

const running = local<Timer>();

export function stopAnimating(element: Element): void {
  running.get(element)?.stop();
}

/**
 * Calls `show` with a fraction that eases from 0 to 1, in place of the element's last animation.
 * d3's transitions would do this too, at a cost of 10 kB on every page.
 */
export function animate(
  element: Element,
  duration: number,
  show: (fraction: number) => void,
): void {
  stopAnimating(element);
  if (duration === 0) return show(1);
  show(0);
  const frames = timer((elapsed) => {
    if (elapsed >= duration) frames.stop();
    show(easeSinInOut(Math.min(1, elapsed / duration)));
  });
  running.set(element, frames);
}
