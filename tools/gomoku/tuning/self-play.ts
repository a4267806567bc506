// Plays the engine against itself and appends the games to a file, for `tune.ts` to learn from.
import { createRandom, nextInt, pick, type Random } from '$lib/core/random';
import { Engine } from '$lib/games/gomoku/engine/engine';
import type { Point } from '$lib/games/gomoku/engine/position';
import { PROVEN } from '$lib/games/gomoku/engine/eval/score';
import { parseArgs } from 'node:util';
import { count } from '../flags';
import { positionAfter, randomOpening } from '../openings';
import { appendGame, TRAINING_SIZE as SIZE, type TrainingGame } from './training-games';

const MAX_MOVES = 110;
/** The search mostly scores positions that follow a poor move, so the games must hold some. */
const STRAY_ONE_IN = 10;
const STRAY_AMONG = 10;

function playGame(engine: Engine, random: Random, nodes: number): TrainingGame {
  const moves: Point[] = randomOpening(random, SIZE);
  const game: TrainingGame = { moves, opening: moves.length, best: [], scores: [] };
  while (moves.length < MAX_MOVES) {
    const position = positionAfter(moves, SIZE, 'freestyle');
    const analysis = engine.analyse(position, { nodes, needsScore: true });
    if (!analysis) break;
    game.best.push(analysis.point);
    game.scores.push(analysis.score);
    const proven = Math.abs(analysis.score) >= PROVEN;
    if (proven && analysis.nodes < nodes / 20) break;

    if (proven || nextInt(random, STRAY_ONE_IN) > 0) moves.push(analysis.point);
    else {
      const likely = engine.likelyMoves(position).slice(0, STRAY_AMONG);
      moves.push(pick(random, likely).point);
    }
  }
  return game;
}

const { values } = parseArgs({
  options: {
    out: { type: 'string', default: 'games.jsonl' },
    games: { type: 'string', default: '1000' },
    nodes: { type: 'string', default: '5000' },
    seed: { type: 'string', default: '1' },
  },
});
const engine = new Engine({ tableBits: 16 });
const random = createRandom(count('seed', values.seed));
for (let game = 0; game < count('games', values.games); game++) {
  appendGame(values.out, playGame(engine, random, count('nodes', values.nodes)));
}
