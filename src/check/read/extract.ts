import { NO_SUCH_PEG, UNNAMED, type MoveList } from '../move-list.ts';
import { SLOT, type Frame } from './frames.ts';
import { pegPattern, type NameSet } from './names.ts';
import { framePattern } from './pattern.ts';

/** A way of writing moves. It has several frames when, say, a base case has its own wording. */
export interface Form {
  readonly set: NameSet;
  readonly frames: readonly Frame[];
}

/** Moves as the text has them: `from` is the peg named first, and pegs are indexes into `names`. */
export interface Found {
  readonly moves: MoveList;
  /** Where each move's text ends. */
  readonly ends: Uint32Array;
  /** As the text spells them. */
  readonly names: readonly string[];
}

const slotsIn = (shapes: readonly string[]): number =>
  shapes.filter((shape) => shape === SLOT).length;

/** Calls `visit` with each match, the index of its frame, its two pegs' names and its numbers. */
export function eachMatch(
  text: string,
  { set, frames }: Form,
  visit: (match: Match) => void,
  peg = pegPattern(set),
): void {
  const isGlued = set.kind === 'glued';
  const source = frames.map((frame) => framePattern(frame, peg, isGlued)).join('|');
  const pattern = new RegExp(source, isGlued ? 'g' : 'gi');
  let groups = 0;
  const layouts = frames.map(({ left, link, right }) => {
    const start = groups + 1;
    const first = start + slotsIn(left);
    const second = first + slotsIn(link) + 1;
    groups = second + slotsIn(right);
    const all = Array.from({ length: groups - start + 1 }, (_, index) => start + index);
    return { first, second, slots: all.filter((group) => group !== first && group !== second) };
  });
  for (let match; (match = pattern.exec(text));) {
    let frame = 0;
    while (match[layouts[frame]!.first] === undefined) frame++;
    const { first, second, slots } = layouts[frame]!;
    const groupsOfMatch = match;
    visit({
      frame,
      first: match[first]!,
      second: match[second]!,
      number: (slot) => Number(groupsOfMatch[slots[slot]!]!.replaceAll(',', '')),
      start: match.index,
      end: pattern.lastIndex,
    });
  }
}

export interface Match {
  readonly frame: number;
  readonly first: string;
  readonly second: string;
  readonly number: (slot: number) => number;
  readonly start: number;
  readonly end: number;
}

const LARGEST_DISK = 2 ** 15 - 2;

/** One pass over the text. `diskSlots` says which number of each frame is the disk, if any is. */
export function extract(
  text: string,
  form: Form,
  diskSlots: readonly (number | undefined)[] = [],
): Found {
  const { set } = form;
  const names = [...set.names];
  const pegs = new Map<string, number>();
  const pegOf = (name: string): number => {
    const known = pegs.get(name);
    if (known !== undefined) return known;
    const peg = set.names.indexOf(set.kind === 'glued' ? name : name.toLowerCase());
    if (peg < 0) return NO_SUCH_PEG;
    names[peg] = name;
    pegs.set(name, peg);
    return peg;
  };
  const collector = new Collector();
  eachMatch(text, form, ({ frame, first, second, number, start, end }) => {
    const [from, to, slot] = [pegOf(first), pegOf(second), diskSlots[frame]];
    if (from === NO_SUCH_PEG && to === NO_SUCH_PEG) return;
    collector.add(from, to, slot === undefined ? UNNAMED : number(slot), start, end);
  });
  const isUpper = [...pegs.keys()].some((name) => /^[A-Z]$/.test(name));
  return collector.finish(isUpper ? names.map((name) => name.toUpperCase()) : names);
}

const FIELDS = 5;

/** Gathers moves in one typed array that doubles as it fills. */
export class Collector {
  count = 0;
  #rows = new Int32Array(FIELDS * 8);

  add(from: number, to: number, disk: number, start: number, end: number): void {
    const at = FIELDS * this.count++;
    if (at === this.#rows.length) {
      const larger = new Int32Array(at * 2);
      larger.set(this.#rows);
      this.#rows = larger;
    }
    const rows = this.#rows;
    rows[at] = from;
    rows[at + 1] = to;
    rows[at + 2] = Math.min(disk, LARGEST_DISK);
    rows[at + 3] = start;
    rows[at + 4] = end;
  }

  finish(names: readonly string[]): Found {
    const fill = <Column extends Record<number, number>>(column: Column, field: number): Column => {
      for (let row = 0; row < this.count; row++) {
        (column as Record<number, number>)[row] = this.#rows[FIELDS * row + field]!;
      }
      return column;
    };
    const moves = {
      from: fill(new Uint8Array(this.count), 0),
      to: fill(new Uint8Array(this.count), 1),
      disk: fill(new Int16Array(this.count), 2),
      offset: fill(new Uint32Array(this.count), 3),
    };
    return { moves, ends: fill(new Uint32Array(this.count), 4), names };
  }
}
