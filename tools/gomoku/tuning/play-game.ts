import { nextInt, pick, type Random } from '$lib/core/random';
import type { Engine } from '$lib/games/gomoku/engine/engine';
import type { Point } from '$lib/games/gomoku/engine/position';
import { PROVEN, WIN } from '$lib/games/gomoku/engine/shared/score';
import type { RuleSet } from '$lib/games/gomoku/rules/lines';
import { positionAfter, randomOpening } from '../openings';
import { TRAINING_SIZE as SIZE, type TrainingGame } from './training-games';

const MAX_MOVES = 100;
/** An opening that one side leads by more than this teaches little. */
const PLAYABLE_WITHIN = 300;
/** The search mostly scores positions that follow a poor move, so the games must hold some. */
const STRAY_ONE_IN = 10;
const STRAY_AMONG = 8;

function playableOpening(engine: Engine, random: Random, rule: RuleSet): Point[] {
  for (;;) {
    const moves = randomOpening(random, SIZE);
    const glance = engine.analyse(positionAfter(moves, SIZE, rule), {
      nodes: 128,
      needsScore: true,
    });
    if (Math.abs(glance?.score ?? WIN) < PLAYABLE_WITHIN) return moves;
  }
}

/** It ends once a win is plain. */
export function playTrainingGame(
  engine: Engine,
  random: Random,
  rule: RuleSet,
  nodes: number,
): TrainingGame {
  const moves = playableOpening(engine, random, rule);
  const game: TrainingGame = { rule, moves, opening: moves.length, best: [], scores: [] };
  while (moves.length < MAX_MOVES) {
    const position = positionAfter(moves, SIZE, rule);
    const analysis = engine.analyse(position, { nodes, needsScore: true });
    if (!analysis) break;
    game.best.push(analysis.point);
    game.scores.push(analysis.score);
    const proven = Math.abs(analysis.score) >= PROVEN;
    if (proven && analysis.nodes < nodes / 8) break;

    if (proven || nextInt(random, STRAY_ONE_IN) > 0) moves.push(analysis.point);
    else moves.push(pick(random, engine.likelyMoves(position).slice(0, STRAY_AMONG)).point);
  }
  return game;
}
