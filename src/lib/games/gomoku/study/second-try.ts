import type { EngineClient } from '../bot/client';
import type { Fault, MoveReview } from '../engine/coach/advice';
import { chancesOf } from '../engine/coach/game-review';
import { MAX_ESTIMATE } from '../engine/shared/score';
import { positionOf } from '../engine/position';
import type { Transcript } from '../rules/game';
import type { Exercise } from '../training/exercise';

/** A move will do if it keeps this share of the chance that the game's move gave away. */
const SHARE_KEPT = 0.6;

/** The last move of a game, which the review has marked, as a puzzle. */
export function secondTry(
  game: Transcript,
  review: MoveReview,
  { kind, betterLine }: Fault,
  engine: Pick<EngineClient, 'reviewMove'>,
): Exercise {
  const position = positionOf({ ...game, moves: game.moves.slice(0, -1) });
  const { size, rule, black, white, toMove } = position;
  const start = { size, rule, setup: { black, white }, first: toMove };
  if (kind === 'missed-win') return { ...start, goal: 'win', moves: betterLine };

  const { played, ...chances } = chancesOf(review);
  // After a losing move the task is to defend, even where the best move would have won.
  const best = kind === 'losing-move' ? Math.min(chances.best, 1 / 2) : chances.best;
  return {
    ...start,
    goal: 'defend',
    moves: betterLine.slice(0, 1),
    async refute(point, signal) {
      const tried =
        point === game.moves.at(-1)
          ? review
          : await engine.reviewMove(position, point, undefined, signal);
      const isLost = tried.after.score >= MAX_ESTIMATE;
      if (isLost) return tried.after.line;
      const willDo = chancesOf(tried).played >= played + SHARE_KEPT * (best - played);
      return willDo ? null : tried.after.line.slice(0, 1);
    },
  };
}
