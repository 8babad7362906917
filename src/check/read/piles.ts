/** The disks on one peg, as a board prints them. */
export interface Pile {
  readonly disks: number[];
  readonly label?: string | undefined;
  readonly start: number;
  readonly end: number;
}

export type PileReader = (text: string) => Iterable<Pile>;

const numbersIn = (list: string): number[] => (list.match(/\d+/g) ?? []).map(Number);

function* matching(text: string, pattern: RegExp): Generator<Pile> {
  for (const match of text.matchAll(pattern)) {
    const { list = '', label } = match.groups!;
    yield { disks: numbersIn(list), label, start: match.index, end: match.index + match[0].length };
  }
}

const LABEL = String.raw`(?<![\p{L}\d])(?<label>\p{L}{1,12}|\d)['"]? ?(?:[:=|]|-+>)`;
const LIST = String.raw`[\[({](?<list>[\d ,'"]{0,200})[\])}]`;
const BRACKETED = new RegExp(`(?:${LABEL} {0,12})?${LIST}`, 'gu');
const LABELLED = new RegExp(`${LABEL}(?<list>(?:[ ,]{0,12}\\d+(?![\\d:=])){0,64})`, 'gu');

/** `3 2 | | 1`: three lists on a line. */
function* divided(text: string): Generator<Pile> {
  for (const match of text.matchAll(/(?<=^|:)([\d ,_-]*)[|/]([\d ,_-]*)[|/]([\d ,_-]*)$/gm)) {
    const [start, end] = [match.index, match.index + match[0].length];
    for (const list of match.slice(1)) yield { disks: numbersIn(list), start, end };
  }
}

/** A picture: rows of three cells, each a bare pole, a disk's number or a bar as wide as the disk. */
function* drawn(text: string): Generator<Pile> {
  const cell = String.raw`([^\s\p{L}]{1,80})`;
  const row = new RegExp(`^[ \\t]*${cell}[ \\t]+${cell}[ \\t]+${cell}[ \\t\\r]*$`, 'gmu');
  let piles: number[][] = [[], [], []];
  let [start, end] = [0, -2];
  const board = (): Pile[] => piles.map((disks) => ({ disks, start, end }));
  for (const match of text.matchAll(row)) {
    const cells = match.slice(1);
    if (cells[0]!.length > 1 && cells.every((other) => other === cells[0])) continue;
    if (match.index > end + 1) {
      yield* board();
      [piles, start] = [[[], [], []], match.index];
    }
    end = match.index + match[0].length;
    for (const [peg, drawing] of cells.entries()) {
      const size = numbersIn(drawing)[0] ?? (/^[|.│!-]$/.test(drawing) ? 0 : drawing.length);
      if (size > 0) piles[peg]!.push(size);
    }
  }
  yield* board();
}

/** The ways in which a board keeps its piles apart. */
export const PILE_READERS: readonly PileReader[] = [
  (text) => matching(text, BRACKETED),
  (text) => matching(text, LABELLED),
  divided,
  drawn,
];
