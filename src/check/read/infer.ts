import { isFullCount } from '../move-list.ts';
import { directionOf } from './columns.ts';
import { weigh, type Evidence } from './evidence.ts';
import { framesIn, OTHER_PEG, SLOT } from './frames.ts';
import { nameSets } from './names.ts';
import { isPlausible } from './plausible.ts';

const FRAMES_JOINED = 8;
const FORMS_EXAMINED = 12;

/** The form that best explains the sample as a list of moves, if any does. */
export function inferForm(sample: string, hint?: number): Evidence | undefined {
  const candidates = nameSets(sample).flatMap((set) => {
    const singles = ranked(
      framesIn(sample, set).map((one) => weigh(sample, { set, frames: [one] })),
    );
    return [...singles, ...joined(sample, singles)];
  });
  const best = ranked(candidates).slice(0, FORMS_EXAMINED);
  // A few lines picked out of a long text about something else can look like moves by chance.
  const isStrong = (evidence: Evidence): boolean =>
    score(evidence) >= score(best[0]!) * (evidence.hasDirection ? 0.3 : 0.7);
  return best.find((evidence) => isStrong(evidence) && isPlausible(sample, evidence, hint));
}

/** Pairs of wordings whose moves fall between each other's, as a base case's and the rest do. */
function joined(sample: string, singles: Evidence[]): Evidence[] {
  const byMoves = Map.groupBy(singles, ({ found }) => found.moves.offset.join());
  const distinct = [...byMoves.values()]
    .map(([best]) => best!)
    .filter(({ hasDirection }) => hasDirection)
    .slice(0, FRAMES_JOINED);
  return distinct.flatMap((one, index) =>
    distinct.slice(index + 1).flatMap((other) => {
      const frames = [...one.form.frames, ...other.form.frames];
      if (directionOf(frames[0]!) !== directionOf(frames[1]!)) return [];
      const both = weigh(sample, { set: one.form.set, frames });
      const interleave = both.count === one.count + other.count && both.beats > both.count * 0.4;
      const isAside = Math.min(one.count, other.count) === 1 && both.route < both.count;
      return interleave && !isAside ? [both] : [];
    }),
  );
}

function ranked(candidates: Evidence[]): Evidence[] {
  const scored = candidates.map((evidence) => ({ evidence, score: score(evidence) }));
  return scored
    .filter(({ evidence }) => evidence.count > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ evidence }) => evidence);
}

/** More moves are better, and moves that keep to a solution better still. */
function score(evidence: Evidence): number {
  const { count, route, beats, foreign, standing, talk, form, found } = evidence;
  const strays = foreign + standing / 2 + (route === count && count > 1 ? 0 : talk);
  let points = Math.max(count - 1.5 * strays, count / 10) + beats / 2 + 2 * route;
  if (isFullCount(count) && (talk === 0 || route === count)) points *= route === count ? 1.6 : 1.3;
  if (evidence.isConstant) points *= 0.7;
  if (!evidence.hasDirection) points *= 0.8;
  if (found.moves.from[0] === 0) points += 0.2;
  if (count === 1 && found.moves.to[0] === 2) points += 0.2;
  if (evidence.isLoose) points *= 0.75;
  if (evidence.spansLines) points *= 0.8;
  if (form.set.kind === 'glued') points *= 0.9;
  return points * (1 + Math.min(...form.frames.map(detail)) / 100) + wording(evidence);
}

/** Between frames that find the same moves, the fuller one sees the disk numbers. */
function detail({ left, link, right }: Evidence['form']['frames'][number]): number {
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
