import type { Game } from './game';

/**
 * A game with a review screen is one between opponents. It has no deal to play again, and a replay
 * proves only that its moves were legal, so it is shared as a game and never as a score to beat.
 */
export function isReviewable(game: Game | undefined): boolean {
  return game?.screens?.review !== undefined;
}
