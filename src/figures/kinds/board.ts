import { describeGame, drawBoard } from '../board.ts';
import type { FigureKind } from '../figure.ts';
import { classicGame, movesSetting, play, type Game } from '../game.ts';

type BoardState = { disks: number; moves: string };

const game = ({ disks }: BoardState): Game => classicGame(disks);

export default {
  settings: { disks: { min: 1, max: 10, initial: 3 }, moves: movesSetting(game) },
  game,
  draw: (root, state, context) =>
    drawBoard(root, play(game(state), state.moves).position, 3, context),
  describe: (state, t) => describeGame(game(state), play(game(state), state.moves), t),
} satisfies FigureKind<BoardState>;
