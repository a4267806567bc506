import { DIRECTIONS, pointsOf, shift, type Board, type Direction, type Point } from './board';
import { linesThrough, lineThrough } from './lines';

/** Why Black may not play a point in Renju. */
export type Foul = 'overline' | 'doubleFour' | 'doubleThree';

/** Asks a question of the board with one more black stone on it, and leaves it as it was. */
function withBlack<Answer>(board: Board, point: Point, ask: () => Answer): Answer {
  board.stones[point] = 'black';
  const answer = ask();
  board.stones[point] = null;
  return answer;
}

/** The empty points just beyond the two ends of the black line through `point`. */
function openEnds(board: Board, point: Point, direction: Direction): Point[] {
  const line = lineThrough(board, point, 'black', direction);
  return [
    shift(board.size, line[0], direction, -1),
    shift(board.size, line[line.length - 1], direction, 1),
  ].filter((end): end is Point => end !== null && board.stones[end] === null);
}

/** The points that would turn the line through a black stone into exactly five. */
function fivePoints(board: Board, stone: Point, direction: Direction): Point[] {
  return openEnds(board, stone, direction).filter(
    (end) => lineThrough(board, end, 'black', direction).length === 5,
  );
}

function isStraightFour(board: Board, stone: Point, direction: Direction): boolean {
  return (
    lineThrough(board, stone, 'black', direction).length === 4 &&
    fivePoints(board, stone, direction).length === 2
  );
}

/** One line can hold two fours, as in X.XXX.X, but a straight four's two ends count once. */
function countFours(board: Board, stone: Point, direction: Direction): number {
  return isStraightFour(board, stone, direction) ? 1 : fivePoints(board, stone, direction).length;
}

function straightFourPoints(board: Board, stone: Point, direction: Direction): Point[] {
  return openEnds(board, stone, direction).filter((end) =>
    withBlack(board, end, () => isStraightFour(board, end, direction)),
  );
}

function makesFive(board: Board, point: Point): boolean {
  return linesThrough(board, point, 'black').some(({ length }) => length === 5);
}

/**
 * A three is real if Black may go on to make it a straight four. A move that makes five elsewhere
 * does not count, since it ends the game.
 */
function isRealThree(board: Board, stone: Point, direction: Direction): boolean {
  return straightFourPoints(board, stone, direction).some(
    (point) => !makesFive(board, point) && foulAt(board, point) === null,
  );
}

/** Why Black may not play this empty point, or null if Black may. */
export function foulAt(board: Board, point: Point): Foul | null {
  if (makesFive(board, point)) return null;
  if (linesThrough(board, point, 'black').some(({ length }) => length > 5)) return 'overline';
  return withBlack(board, point, () => {
    const fours = DIRECTIONS.reduce((sum, way) => sum + countFours(board, point, way), 0);
    if (fours >= 2) return 'doubleFour';
    // Looking at shapes first keeps the recursion for the few points that have two of them.
    const threes = DIRECTIONS.filter((way) => straightFourPoints(board, point, way).length > 0);
    if (threes.length < 2) return null;
    return threes.filter((way) => isRealThree(board, point, way)).length >= 2
      ? 'doubleThree'
      : null;
  });
}

export function forbiddenPoints(board: Board): Point[] {
  return pointsOf(board, null).filter((point) => foulAt(board, point) !== null);
}
