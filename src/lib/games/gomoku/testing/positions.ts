// Positions for the engine's tests. The app never imports this file.
import { createRandom, nextInt, shuffle } from '$lib/core/random';
import { createBoard, opposite, type Board } from '../rules/board';
import { winningLines, type RuleSet } from '../rules/lines';
import { parsePoint } from '../rules/notation';
import { emptyPosition, type Colour, type Point, type Position } from '../engine/position';

/** Points on a board of 15, from names such as `h8 i9`. */
export function points(names: string): Point[] {
  return (names.match(/\S+/g) ?? []).map((name) => {
    const point = parsePoint(15, name);
    if (point === null) throw new Error(`${name} is not a point.`);
    return point;
  });
}

export function stones(
  black: string,
  white: string,
  toMove: Colour = 'black',
  rule: RuleSet = 'freestyle',
): Position {
  return { size: 15, rule, black: points(black), white: points(white), toMove };
}

export function boardOf({ size, black, white }: Position): Board {
  return createBoard(size, black, white);
}

export function makesFive(position: Position, point: Point, colour: Colour): boolean {
  const board = boardOf(position);
  board.stones[point] = colour;
  return winningLines(board, position.rule, point, colour).length > 0;
}

/** Up to `count` stones crowded into one patch, anywhere on the board, with no five among them. */
export function crowded(seed: number, size: number, rule: RuleSet, count: number): Position {
  const random = createRandom(seed);
  const width = Math.min(size, Math.ceil(Math.sqrt(count * 3)));
  const corner = nextInt(random, size - width + 1) * size + nextInt(random, size - width + 1);
  const patch = Array.from(
    { length: width * width },
    (_, index) => corner + Math.floor(index / width) * size + (index % width),
  );
  const position = emptyPosition(size, rule);
  for (const point of shuffle(random, patch).slice(0, count)) {
    if (makesFive(position, point, position.toMove)) continue;
    position[position.toMove].push(point);
    position.toMove = opposite(position.toMove);
  }
  return position;
}
