import { isFullCount } from '../move-list.ts';
import type { Evidence } from './evidence.ts';
import { OTHER_PEG, SLOT, type Frame } from './frames.ts';

/** More moves are better, and moves that keep to a solution better still. */
export function score(evidence: Evidence): number {
  const { count, route, beats, foreign, standing, talk, form, found } = evidence;
  const strays = foreign + standing / 2 + (route === count && count > 1 ? 0 : talk);
  let points = Math.max(count - 1.5 * strays, count / 10) + beats / 2 + 2 * route;
  if (isFullCount(count) && (talk === 0 || route === count)) points *= route === count ? 1.6 : 1.3;
  if (evidence.isConstant) points *= 0.7;
  if (form.frames.length > 1) points *= 0.98;
  if (!evidence.hasDirection) points *= 0.8;
  if (found.moves.from[0] === 0) points += 0.2;
  if (count === 1 && found.moves.to[0] === 2) points += 0.2;
  if (evidence.isLoose) points *= 0.75;
  if (evidence.spansLines) points *= 0.8;
  if (form.set.kind === 'glued') points *= 0.9;
  return points * (1 + Math.min(...form.frames.map(detail)) / 100) + wording(evidence);
}

/** Between frames that find the same moves, the fuller one sees the disk numbers. */
function detail({ left, link, right }: Frame): number {
  const held = link.filter((shape) => shape === SLOT || shape === OTHER_PEG).length;
  return (left.length + right.length) / 100 - held / 10;
}

/** A line that lacks the others' words is a title or a total, and is worth less than those words. */
function wording({ form, count }: Evidence): number {
  if (count < 3) return 0;
  const words = form.frames.map(({ left, link, right }) => {
    // On a line of many moves, a number nearby may be the neighbour's.
    const nearby = [...left, ...right].filter((shape) => shape !== SLOT || left[0] === '\n');
    const own = nearby.filter((shape) => !link.includes(shape));
    return new Set(own.filter((shape) => shape === SLOT || /^\p{L}/u.test(shape))).size;
  });
  return Math.min(Math.min(...words), 4) * Math.min(1.2, count / 6);
}
