// A score belongs to the side to move. Short of a proven result, it is the log-odds of winning.

export const SCORE_PER_LOGIT = 200;
export const MAX_ESTIMATE = 4000;

/** A move's rating is a log-probability, in these parts of a natural unit. */
export const RATING_SCALE = 32;
/** Depth is counted in these parts of a ply, because each move costs by how unlikely it is. */
export const PLY = 32;

/** A proven win scores this, less the plies until the five. */
export const WIN = 30_000;
export const PROVEN = WIN - 1000;

/** The winner's own moves until the five. */
export function movesToEnd(score: number): number {
  return Math.ceil((WIN - Math.abs(score)) / 2);
}

/** The score of the position that a move led to, as a score for the player who made it. */
export function forLastMover(score: number): number {
  return Math.abs(score) < PROVEN ? 0 - score : Math.sign(score) - score;
}

export function winChance(score: number): number {
  return 1 / (1 + Math.exp(-score / SCORE_PER_LOGIT));
}
