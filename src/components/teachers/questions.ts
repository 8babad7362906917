// The worksheet's questions. The module works out every move, call, position and number.
import { momentsOf, stackAfter, type Call } from '../../figures/calls.ts';
import { pegName } from '../../figures/words.ts';
import {
  checkMoves,
  legalMoves,
  moveAt,
  moveCount,
  positionAt,
  solveClockwise,
  solveRecursive,
  type Attempt,
  type Position,
} from '../../hanoi/index.ts';
import { splitTower } from '../../hanoi/explicit-stack.ts';
import { topDisk } from '../../hanoi/position.ts';
import { GOAL, SPARE, START, thirdPeg } from '../../hanoi/types.ts';
import type { Values } from '../../i18n/strings.ts';

/** Its words are the strings `<id>.ask` and `<id>.note` of the area `worksheet`. */
export interface Question {
  readonly id: string;
  readonly values?: Values;
  readonly shown?: Position;
  readonly showsSolver?: boolean;
  /** The answer to a question that asks for a drawing. */
  readonly drawn?: Position;
  /** Blanks to fill in. A blank with a name is labelled by the string `<id>.<name>`. */
  readonly blanks?: readonly { readonly name?: string; readonly answer: string }[];
  /** Blanks in a row, under these numbers, which the string `<id>.heads` explains. */
  readonly table?: { readonly heads: number[]; readonly rows: Record<string, string[]> };
}

const SECONDS_IN_A_DAY = 24 * 60 * 60;

const arrow = ({ from, to }: Attempt): string => `${pegName(from)} → ${pegName(to)}`;
const written = ({ n, from, to }: Pick<Call, 'n' | 'from' | 'to'>): string =>
  `hanoi(${n}, ${[from, thirdPeg(from, to), to].map(pegName).join(', ')})`;
const named = (answers: Record<string, unknown>): Question['blanks'] =>
  Object.entries(answers).map(([name, answer]) => ({ name, answer: String(answer) }));

function legal(): Question {
  const shown = positionAt(4, 5);
  return { id: 'legal', shown, blanks: legalMoves(shown).map((move) => ({ answer: arrow(move) })) };
}

function play(disks = 3): Question {
  const moves = [...solveRecursive(disks)];
  const rows = { disk: moves.map(({ disk }) => String(disk)), move: moves.map(arrow) };
  return { id: 'play', values: { disks }, table: { heads: moves.map((_, i) => i + 1), rows } };
}

function halfway(disks = 4): Question {
  const before = [...solveRecursive(disks)].findIndex(({ disk }) => disk === disks);
  const drawn = positionAt(disks, before);
  return { id: 'halfway', values: { disks }, drawn, blanks: named({ moves: before }) };
}

function roles(n = 4, from = SPARE, to = START): Question {
  const [first, move, second] = splitTower({ kind: 'tower', size: n, from, to });
  const blanks = named({
    first: written({ ...first, n: first.size }),
    move: arrow(move),
    second: written({ ...second, n: second.size }),
  });
  return { id: 'roles', values: { call: written({ n, from, to }) }, showsSolver: true, blanks };
}

function stack(n = 3, move = 3): Question {
  const moments = momentsOf(n, 0);
  const cards = stackAfter(moments.find(({ moves }) => moves === move));
  const next = moments.find(({ moves }) => moves === move + 1)!.call;
  const blanks = named({
    ...Object.fromEntries(cards.map((call) => [`card-${call.depth}`, written(call)]).reverse()),
    next: written(next),
    calls: moments.filter(({ event }) => event === 'call').length,
  });
  return { id: 'stack', values: { call: written(cards[0]!), move, next: move + 1 }, blanks };
}

function bug(disks = 3): Question {
  // The first inner call sends its tower to the goal instead of the spare.
  const wrong = (n: number, from: number, to: number): Attempt[] =>
    n === 0
      ? []
      : [...wrong(n - 1, from, to), { from, to }, ...wrong(n - 1, thirdPeg(from, to), to)];
  const moves = wrong(disks, START, GOAL);
  const { firstBadMove, position } = checkMoves(disks, moves);
  const { from, to } = moves[firstBadMove! - 1]!;
  const values = {
    disks,
    moves: moves.map(arrow).join(', '),
    disk: topDisk(position, from)!,
    below: topDisk(position, to)!,
  };
  return {
    id: 'bug',
    values,
    blanks: named({ first: firstBadMove, line: 'hanoi(n - 1, source, target, spare)' }),
  };
}

function clockwise(disks = 5, made = 9): Question {
  const next = [...solveClockwise(disks)].slice(made, made + 3);
  return {
    id: 'clockwise',
    values: { disks, last: moveAt(disks, made).disk },
    shown: positionAt(disks, made),
    blanks: next.map((move) => ({ answer: arrow(move) })),
  };
}

function count(): Question {
  const heads = [1, 2, 3, 4, 5, 6, 10];
  let day = 1;
  while (moveCount(day) <= SECONDS_IN_A_DAY) day++;
  return {
    id: 'count',
    values: { seconds: SECONDS_IN_A_DAY, day, over: moveCount(day), under: moveCount(day - 1) },
    table: { heads, rows: { moves: heads.map((disks) => String(moveCount(disks))) } },
    blanks: named({ recurrence: '2 T(n − 1) + 1', formula: '2ⁿ − 1', day }),
  };
}

export const QUESTIONS = [legal, play, halfway, roles, stack, bug, clockwise, count].map((make) =>
  make(),
);
