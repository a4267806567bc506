import { DIRECTIONS, neighbour, type Board, type Cell, type Direction } from './board';
import { START_LENGTH } from './maze';
import type { Snake } from './state';

/** A snake with only its head out of the ground; the rest follows as it moves. */
export function newSnake(board: Board, cell: Cell, heading: Direction): Snake {
  const covers = new Uint8Array(board.tiles.length);
  covers[cell] = 1;
  const leftBy = new Uint8Array(board.tiles.length);
  const growth = START_LENGTH - 1;
  return { head: cell, tail: cell, length: 1, growth, heading, covers, leftBy, vacated: null };
}

/** The next cell of the snake, going towards its head. */
function towardsHead(board: Board, snake: Snake, cell: Cell): Cell {
  return neighbour(board, cell, DIRECTIONS[snake.leftBy[cell]]);
}

export function moveSnake(board: Board, snake: Snake, direction: Direction): void {
  snake.leftBy[snake.head] = direction;
  snake.heading = direction;
  if (snake.growth > 0) {
    snake.growth--;
    snake.length++;
    snake.vacated = null;
  } else {
    snake.vacated = snake.tail;
    snake.covers[snake.tail] = 0;
    snake.tail = towardsHead(board, snake, snake.tail);
  }
  snake.head = neighbour(board, snake.head, direction);
  snake.covers[snake.head] = 1;
}

/** From the tail to the head. */
export function bodyCells(board: Board, snake: Snake): Cell[] {
  const cells = [snake.tail];
  while (cells.length < snake.length) {
    cells.push(towardsHead(board, snake, cells[cells.length - 1]));
  }
  return cells;
}

/** The length that players are told, which counts growth still to come. */
export function fullLength(snake: Snake): number {
  return snake.length + snake.growth;
}
