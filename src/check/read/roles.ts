import { PEG_ORDERS } from '../move-list.ts';
import { escaped } from './text.ts';
import { FAMILIES, FROM, GOAL, INITIALS, PEG, TO } from './vocabulary.ts';

/** The indexes of the start, the spare and the goal among three names. */
export type Order = readonly number[];

/** The orders that the names' own meanings allow: one for A, B, C, and all six for colours. */
export function rolesByName(spelled: readonly string[]): Order[] {
  const names = withoutSharedStart(spelled.map((name) => name.toLowerCase()));
  const fitting = (family: readonly string[][], needed: number): Order[] => {
    const fit = (order: Order): number =>
      order.filter((peg, role) => family[role]!.some((word) => means(names[peg]!, word))).length;
    const best = Math.max(needed, ...PEG_ORDERS.map(fit));
    return PEG_ORDERS.filter((order) => fit(order) === best);
  };
  const named = names.filter(Boolean).length;
  const inAlphabet = PEG_ORDERS.filter((order) =>
    order.every((peg, role) => [letterAfter(names[order[0]]!, role), ''].includes(names[peg]!)),
  );
  const guesses = [
    ...FAMILIES.map((family) => fitting(family, named)),
    inAlphabet,
    fitting(INITIALS, named),
    fitting(FAMILIES.at(-1)!, 1),
  ];
  return guesses.find((orders) => orders.length > 0) ?? [...PEG_ORDERS];
}

/** `PegA` and `PegB` are A and B. */
function withoutSharedStart(names: string[]): string[] {
  const stems = new Set(names.filter(Boolean).map((name) => name.slice(0, -1)));
  const [stem = ''] = stems;
  return stems.size === 1 && stem.length > 1 ? names.map((name) => name.slice(-1)) : names;
}

const means = (name: string, word: string): boolean =>
  /^\w/.test(word) ? name === word : name.includes(word);

const letterAfter = (letter: string, steps: number): string =>
  String.fromCharCode(letter.charCodeAt(0) + steps);

/** The orders that agree with a heading such as "from A to B" or "goal peg: B". */
export function rolesByHeading(heading: string, names: readonly string[]): Order[] | undefined {
  // A logged call shows what the program did, and not what it was meant to do.
  const prose = heading.replace(/\w\(.*/g, '');
  const peg = `(?:${PEG})`;
  const label = /^\d/.test(names[0]!) ? peg : `${peg}?`;
  const name = `(${names.filter(Boolean).map(escaped).join('|')})(?![a-z\\d]| [a-z]{6})`;
  const journey = `(?:${FROM}) ?${label} ?${name}[^\\n]{0,12}?(?:${TO}) ?${label} ?${name}`;
  const goalAlone = `(?:${GOAL}) ?${label} ?(?:is|[:=是为]) ?${name}`;
  const match = new RegExp(`${journey}|${goalAlone}`, 'i').exec(prose);
  if (!match) return undefined;
  const [start, goal] = [match[1], match[2] ?? match[3]].map((said) => names.indexOf(said!));
  const orders = PEG_ORDERS.filter(
    (order) => order[2] === goal && (!match[1] || order[0] === start),
  );
  return orders.length > 0 ? orders : undefined;
}
