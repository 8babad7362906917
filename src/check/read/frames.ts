import { NUMBER, pegPattern, type NameSet } from './names.ts';
import { FROM, TO } from './vocabulary.ts';

/**
 * The tokens that repeat round two pegs: `move disk 1 from A to C` has `move disk # from` on its
 * left and `to` as its link. `SLOT` stands for any number, `OTHER_PEG` for any peg.
 */
export interface Frame {
  readonly left: readonly string[];
  readonly link: readonly string[];
  readonly right: readonly string[];
}

export const SLOT = '\0#';
export const OTHER_PEG = '\0p';
/** A link of any few characters, for lists typed by hand with no two lines alike. */
export const ANYTHING = '\0*';

const MAX_LINK = 18;
const MAX_CONTEXT = 14;
const LINKS_TRIED = 10;
const FRAMES_PER_SIDE = 6;
/** A wording is a form of its own if this share of its link's uses have it. */
const MIN_SHARE = 0.15;

interface Token {
  readonly shape: string;
  readonly isPeg: boolean;
}

function tokenise(sample: string, set: NameSet): Token[] {
  const peg = pegPattern(set);
  const isGlued = set.kind === 'glued';
  const word = isGlued ? '[A-Z]?[a-z]+' : '[a-z]+';
  const pattern = new RegExp(`(${peg})|(${NUMBER})|(\\n)\\s*|${word}|(\\S)\\4*`, 'g');
  const text = `\n${isGlued ? sample : sample.toLowerCase()}\n`;
  return Array.from(text.matchAll(pattern), ([all, name, number, lineBreak, symbol]) => {
    const isPeg = name !== undefined && set.names.includes(name);
    if (number || (name && /^\d+$/.test(name.replaceAll(',', '')))) return { shape: SLOT, isPeg };
    return { shape: isPeg ? OTHER_PEG : (lineBreak ?? symbol ?? all), isPeg };
  });
}

/** The places of two pegs in the list of tokens. */
type Use = readonly [first: number, second: number];

const MARKER = new RegExp(`${FROM}|${TO}`, 'i');

/** A move runs on to another line only if that line says which of the two pegs it holds. */
const runsOn = (link: string): boolean =>
  !link.includes(OTHER_PEG) && MARKER.test(link.slice(link.lastIndexOf('\n')));

/** Pairs of nearby pegs, grouped by what stands between them, the commonest first. */
function commonLinks(tokens: Token[], pegsBetween: number): Use[][] {
  const links = new Map<string, Use[]>();
  for (const [first, { isPeg }] of tokens.entries()) {
    let [key, pegs, lines] = ['', 0, 0];
    for (let second = first + 1; isPeg && second <= first + MAX_LINK; second++) {
      const token = tokens[second];
      if (!token || pegs > pegsBetween || lines > 2) break;
      if (token.isPeg && (lines === 0 || runsOn(key))) {
        if (!links.has(key)) links.set(key, []);
        links.get(key)!.push([first, second]);
      }
      if (token.isPeg) pegs++;
      if (token.shape === '\n') lines++;
      key += `${token.shape} `;
    }
  }
  const ranked = [...links].sort(([a, x], [b, y]) => y.length - x.length || a.length - b.length);
  const uses = (spansLines: boolean, limit: number): Use[][] =>
    ranked
      .filter(([key]) => key.includes('\n') === spansLines)
      .slice(0, limit)
      .map(([, group]) => group);
  return [...uses(false, LINKS_TRIED), ...uses(true, LINKS_TRIED / 2)];
}

interface Context {
  /** Outwards from the peg. */
  readonly shapes: string[];
  readonly uses: Use[];
}

/** Grows a context outwards for as long as the uses agree, and follows each wording where they part. */
function contexts(
  uses: Use[],
  shapeAt: (use: Use, distance: number) => string | undefined,
  spansLines: boolean,
): Context[] {
  const found: Context[] = [];
  const queue: Context[] = [{ shapes: [], uses }];
  for (const context of queue) {
    const { shapes } = context;
    const isEnd = shapes.length === MAX_CONTEXT || (!spansLines && shapes.at(-1) === '\n');
    const ways = Map.groupBy(context.uses, (use) =>
      isEnd ? undefined : shapeAt(use, shapes.length + 1),
    );
    if (ways.size > 1 || ways.has(undefined)) found.push(context);
    if (found.length === FRAMES_PER_SIDE) break;
    for (const [shape, group] of ways) {
      if (shape === undefined || group.length < uses.length * MIN_SHARE) continue;
      queue.push({ shapes: [...shapes, shape], uses: group });
    }
  }
  return found;
}

/** Every frame that the sample repeats round these names. */
export function framesIn(sample: string, set: NameSet): Frame[] {
  const tokens = tokenise(sample, set);
  // Beyond another peg lies another move.
  const shape = (index: number): string | undefined =>
    tokens[index]?.shape === OTHER_PEG ? undefined : tokens[index]?.shape;
  const repeated = commonLinks(tokens, set.kind === 'number' ? 2 : 1).flatMap((uses) => {
    const [first, second] = uses[0]!;
    const link = tokens.slice(first + 1, second).map((token) => token.shape);
    const spansLines = link.includes('\n');
    return contexts(uses, (use, far) => shape(use[0] - far), spansLines).flatMap((left) =>
      contexts(left.uses, (use, far) => shape(use[1] + far), spansLines)
        .slice(0, 3)
        .map((right) => ({ left: left.shapes.toReversed(), link, right: right.shapes })),
    );
  });
  const isLooseSafe = set.kind === 'letter' || set.kind === 'word';
  return isLooseSafe ? [...repeated, { left: [], link: [ANYTHING], right: [] }] : repeated;
}
