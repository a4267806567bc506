import { nextInt, nextSeed, type Random } from '$lib/core/random';
import { columnOf, opposite, rowOf } from '../../rules/board';
import { ANY_FIVE, SPLIT_THREE } from '../shared/shapes';
import { BLACK, WHITE } from '../shared/grid';
import { cellOf, DIRECTIONS, sideOf } from '../cells';
import type { Engine, LikelyMove } from '../engine';
import type { Point, Position } from '../position';

/** A way to choose by the look of the board, without reading ahead. */
export interface Glance {
  /** How many of the likeliest moves it weighs. */
  choices: number;
  /** Above 1, it favours worse moves than a strong player would. */
  looseness: number;
  /** The percentage of stones that it overlooks, in plain view and where they are easy to miss. */
  overlooks?: { plain: number; hidden: number };
}

/** A player watches this far round their own last stone. */
const ATTENTION = 3;
/** To overlook a stone is to play none of its likeliest answers. */
const ANSWERS = 4;

function pickByPolicy(moves: LikelyMove[], looseness: number, random: Random): Point | null {
  const odds = moves.map(({ chance }) => chance ** (1 / looseness));
  let left = (odds.reduce((sum, each) => sum + each, 0) * nextSeed(random)) / 2 ** 32;
  return moves.find((_, index) => (left -= odds[index]) <= 0)?.point ?? moves[0]?.point ?? null;
}

/** Whether a stone, added to a position, makes a broken three or lands far from the watcher's play. */
function isEasyToMiss(engine: Engine, before: Position, stone: Point): boolean {
  const { size, toMove: watcher } = before;
  const watched = before[watcher].at(-1) ?? stone;
  const isFar = [columnOf, rowOf].some(
    (along) => Math.abs(along(size, stone) - along(size, watched)) > ATTENTION,
  );
  const board = engine.inspect(before);
  const [cell, side] = [cellOf(stone, size), sideOf(opposite(watcher))];
  return isFar || DIRECTIONS.some((line) => board.shape(cell, side, line) === SPLIT_THREE);
}

/** When it overlooks the last stone, it follows its own plan as if that had not been played. */
export function glanceMove(
  engine: Engine,
  position: Position,
  { choices, looseness, overlooks }: Glance,
  random: Random,
): Point | null {
  const board = engine.inspect(position);
  const fourStands = (board.tally(BLACK) | board.tally(WHITE)) & ANY_FIVE;
  const moves = engine.instinctiveMoves(position).slice(0, choices);
  const opponent = opposite(position.toMove);
  const stones = position[opponent];
  if (overlooks && !fourStands && stones.length > 2) {
    const before = { ...position, [opponent]: stones.slice(0, -1) };
    const hidden = isEasyToMiss(engine, before, stones[stones.length - 1]);
    if (nextInt(random, 100) < (hidden ? overlooks.hidden : overlooks.plain)) {
      const answers = moves.slice(0, ANSWERS).map(({ point }) => point);
      const plan = engine
        .instinctiveMoves(before)
        .slice(0, choices)
        .filter(({ point }) => !answers.includes(point) && engine.allows(position, point));
      if (plan.length > 0) return pickByPolicy(plan, 1, random);
    }
  }
  return pickByPolicy(moves, looseness, random);
}
