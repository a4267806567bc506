import { DIRECTIONS, shift, type Board, type Colour, type Direction, type Point } from './board';

export const RULE_SETS = ['freestyle', 'standard', 'renju'] as const;
export type RuleSet = (typeof RULE_SETS)[number];

/** The unbroken line, end to end, that a stone of this colour on `point` is or would be part of. */
export function lineThrough(
  board: Board,
  point: Point,
  colour: Colour,
  direction: Direction,
): Point[] {
  const line = [point];
  for (const sign of [-1, 1]) {
    let next = shift(board.size, point, direction, sign);
    while (next !== null && board.stones[next] === colour) {
      if (sign < 0) line.unshift(next);
      else line.push(next);
      next = shift(board.size, next, direction, sign);
    }
  }
  return line;
}

export function linesThrough(board: Board, point: Point, colour: Colour): Point[][] {
  return DIRECTIONS.map((direction) => lineThrough(board, point, colour, direction));
}

function overlineWins(rule: RuleSet, colour: Colour): boolean {
  return rule === 'freestyle' || (rule === 'renju' && colour === 'white');
}

/** Every line that a stone on `point` wins with: one move can complete several. */
export function winningLines(board: Board, rule: RuleSet, point: Point, colour: Colour): Point[][] {
  return linesThrough(board, point, colour).filter(
    ({ length }) => length === 5 || (length > 5 && overlineWins(rule, colour)),
  );
}
