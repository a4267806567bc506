import { createRandom, nextInt, nextSeed, type Random, type Seed } from '$lib/core/random';
import { opposite } from '../rules/board';
import type { Level } from '../rules/options';
import { ANY_FIVE } from './board/board';
import type { Engine, LikelyMove, Options } from './engine';
import { BLACK, WHITE } from './board/grid';
import type { Point, Position } from './position';

/** Leaves half a second of the promised two for starting the worker. */
const MASTER_MS = 1500;
const HARD_NODES = 1200;
const EASY_LAPSE_PERCENT = 30;

/** While so few stones stand, many moves are about as good, so variety costs little. */
const OPENING_STONES = 8;

/** Picks as the policy would, without looking ahead. A higher `looseness` favours worse moves. */
function pickByPolicy(moves: LikelyMove[], looseness: number, random: Random): Point | null {
  const odds = moves.map(({ chance }) => chance ** (1 / looseness));
  let left = (odds.reduce((sum, each) => sum + each, 0) * nextSeed(random)) / 2 ** 32;
  return moves.find((_, index) => (left -= odds[index]) <= 0)?.point ?? moves[0]?.point ?? null;
}

/** Like a beginner, it now and then follows its own plan as if the last stone had not been played. */
function easyMove(engine: Engine, position: Position, random: Random): Point | null {
  const board = engine.inspect(position);
  const urgent = (board.tally(BLACK) | board.tally(WHITE)) & ANY_FIVE;
  const opponent = opposite(position.toMove);
  const stones = position[opponent];
  const moves = engine.likelyMoves(position).slice(0, 8);
  if (!urgent && stones.length > 2 && nextInt(random, 100) < EASY_LAPSE_PERCENT) {
    const called = moves.slice(0, 4).map(({ point }) => point);
    const plan = engine
      .likelyMoves({ ...position, [opponent]: stones.slice(0, -1) })
      .slice(0, 8)
      .filter(({ point }) => !called.includes(point) && engine.allows(position, point));
    if (plan.length > 0) return pickByPolicy(plan, 1, random);
  }
  return pickByPolicy(moves, 2, random);
}

/** Null where no move is legal. Every level makes a five when it can, and else blocks a four. */
export function chooseMove(
  engine: Engine,
  position: Position,
  level: Level,
  seed: Seed,
): Point | null {
  const stones = position.black.length + position.white.length;
  const random = createRandom(seed + stones);
  const noise = (amount: number): Options['noise'] => ({ seed: nextSeed(random), amount });
  switch (level) {
    case 'easy':
      return easyMove(engine, position, random);
    case 'normal':
      return pickByPolicy(engine.likelyMoves(position).slice(0, 4), 0.6, random);
    case 'hard':
      // What a hint or a review left in the table would make this level stronger than it is.
      engine.forget();
      return engine.analyse(position, { nodes: HARD_NODES, noise: noise(100) })?.point ?? null;
    case 'master': {
      const options = { milliseconds: MASTER_MS, noise: noise(stones < OPENING_STONES ? 40 : 10) };
      return engine.analyse(position, options)?.point ?? null;
    }
  }
}
