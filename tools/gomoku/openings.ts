import { createRandom, nextInt, type Random, type Seed } from '$lib/core/random';
import { createEngine } from '$lib/games/gomoku/engine/in-node';
import {
  afterMove,
  emptyPosition,
  type Point,
  type Position,
} from '$lib/games/gomoku/engine/position';
import { WIN } from '$lib/games/gomoku/engine/shared/score';
import { openText } from '$lib/games/gomoku/formats/open';
import type { RuleSet } from '$lib/games/gomoku/rules/lines';
import { mainLine } from '$lib/games/gomoku/tree/tree';

/** Reads moves written like `h8i9`. */
export function parseMoves(text: string, size: number): Point[] {
  const file = openText(`[Size ${size}]\n${text}`);
  if (!file.ok) throw new Error(`"${text}" is not a list of moves on a board of ${size}.`);
  return mainLine(file.value.first.game.tree).moves;
}

export function positionAfter(moves: Point[], size: number, rule: RuleSet): Position {
  return moves.reduce(afterMove, emptyPosition(size, rule));
}

/** Two to seven stones scattered round a random spot, which may be near an edge. */
export function randomOpening(random: Random, size: number): Point[] {
  const spread = Math.min(2 + nextInt(random, 3), Math.floor((size - 1) / 2));
  const corner = (): number => nextInt(random, size - 2 * spread);
  const [top, left] = [corner(), corner()];
  const within = (): number => nextInt(random, 2 * spread + 1);
  const stones = new Set<Point>();
  for (const count = 2 + nextInt(random, 6); stones.size < count;) {
    stones.add((top + within()) * size + left + within());
  }
  return [...stones];
}

const BALANCED_WITHIN = 150;
const BALANCING_NODES = 3000;

/** Random openings that a short search finds about even, without end. */
export function* balancedOpenings(
  seed: Seed,
  size: number,
  rule: RuleSet,
): Generator<Point[], never> {
  const random = createRandom(seed);
  const engine = createEngine({ tableBits: 14 });
  for (;;) {
    const opening = randomOpening(random, size);
    const isEven = (nodes: number): boolean =>
      Math.abs(engine.analyse(positionAfter(opening, size, rule), { nodes })?.score ?? WIN) <
      BALANCED_WITHIN;
    if (isEven(BALANCING_NODES / 20) && isEven(BALANCING_NODES)) yield opening;
  }
}
