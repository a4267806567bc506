import { positionOf, type Point, type Position } from '$lib/games/gomoku/engine/position';
import { emptyTranscript, gameAfter, place, toMove } from '$lib/games/gomoku/rules/game';
import type { RuleSet } from '$lib/games/gomoku/rules/lines';

export interface Player {
  newGame(): void | Promise<void>;
  /** Null gives the game up. */
  move(position: Position): Point | null | Promise<Point | null>;
}

export interface Terms {
  size: number;
  rule: RuleSet;
  /** A game this long is a draw. */
  maxMoves?: number;
}

export interface Played {
  /** For the first player: 1, ½ or 0. */
  points: number;
  /** Lost by an illegal move, or by none. */
  forfeit: boolean;
  moves: Point[];
}

/** Judged by the game's own rules, which share no code with the engine. */
export async function playGame(
  black: Player,
  white: Player,
  opening: Point[],
  terms: Terms,
): Promise<Played> {
  const { size, rule, maxMoves = Infinity } = terms;
  const game = gameAfter({ ...emptyTranscript(size, rule), moves: opening });
  await black.newGame();
  await white.newGame();
  while (!game.ending && game.moves.length < maxMoves) {
    const blacksTurn = toMove(game) === 'black';
    const point = await (blacksTurn ? black : white).move(positionOf(game));
    if (point === null || place(game, point)) {
      return { points: blacksTurn ? 0 : 1, forfeit: true, moves: game.moves };
    }
  }
  const winner = game.ending?.winner;
  return { points: winner ? Number(winner === 'black') : 0.5, forfeit: false, moves: game.moves };
}

/** One opening with both colours, so that its bias cancels. */
export async function playPair(
  first: Player,
  second: Player,
  opening: Point[],
  terms: Terms,
): Promise<Played[]> {
  const asBlack = await playGame(first, second, opening, terms);
  const asWhite = await playGame(second, first, opening, terms);
  return [asBlack, { ...asWhite, points: 1 - asWhite.points }];
}
