import { createRandom, pick, shuffle, type Seed } from '$lib/core/random';
import { columnOf, createBoard, pointsOf, rowOf } from '../rules/board';
import type { Level } from '../rules/options';
import type { Swap2Choice } from '../rules/swap2';
import type { Engine } from './engine';
import { afterMove, type Point, type Position } from './position';
import { times, type Limits } from './search/limits';

/** How hard each level looks at an opening. A stone takes about eight looks, and a choice five. */
export const OPENING_NODES: Record<Level, number> = {
  beginner: 200,
  easy: 200,
  casual: 600,
  normal: 2000,
  steady: 3000,
  keen: 5000,
  sharp: 9000,
  hard: 15_000,
  expert: 20_000,
  veteran: 27_000,
  elite: 35_000,
  champion: 45_000,
  master: 60_000,
};
const POINTS_GLANCED_AT = 48;
const POINTS_STUDIED = 5;
/** An opening within this score of even gives no reason to take either colour. */
const EVEN_WITHIN = 40;

function scoreOf(engine: Engine, position: Position, look: Limits): number {
  return engine.analyse(position, { ...look, needsScore: true })?.score ?? 0;
}

function freePointsNear({ size, black, white }: Position, centre: Point, reach: number): Point[] {
  return pointsOf(createBoard(size, black, white), null).filter((point) =>
    [columnOf, rowOf].every((along) => Math.abs(along(size, point) - along(size, centre)) <= reach),
  );
}

/** Of these points, those that leave the game most nearly even come first. */
function evenestFirst(engine: Engine, position: Position, points: Point[], look: Limits): Point[] {
  return points
    .map((point) => ({ point, lead: Math.abs(scoreOf(engine, afterMove(position, point), look)) }))
    .sort((a, b) => a.lead - b.lead)
    .map(({ point }) => point);
}

/**
 * A stone of a Swap2 opening. The opponent will take the better colour, so the last stone of a turn,
 * which is always black, evens the game out. The others only vary it.
 */
export function openingStone(engine: Engine, position: Position, look: Limits, seed: Seed): Point {
  const { size, black, toMove } = position;
  const random = createRandom(seed);
  if (black.length === 0)
    return pick(random, freePointsNear(position, (size >> 1) * (size + 1), 5));
  if (toMove === 'white') return pick(random, freePointsNear(position, black[0], 2));
  const glanced = shuffle(random, freePointsNear(position, black[0], 6)).slice(
    0,
    POINTS_GLANCED_AT,
  );
  const studied = evenestFirst(engine, position, glanced, times(look, 1 / 20)).slice(
    0,
    POINTS_STUDIED,
  );
  return evenestFirst(engine, position, studied, look)[0];
}

/** Takes the better colour; White is to move. Where neither is better, it passes the choice back. */
export function chooseSide(
  engine: Engine,
  position: Position,
  look: Limits,
  choices: readonly Swap2Choice[],
): Swap2Choice {
  const score = scoreOf(engine, position, times(look, 5));
  if (Math.abs(score) < EVEN_WITHIN && choices.includes('twoMore')) return 'twoMore';
  return score >= 0 ? 'white' : 'black';
}
