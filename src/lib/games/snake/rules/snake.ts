import { neighbour, type Board, type Cell, type Direction } from './board';
import { START_LENGTH } from './maze';
import type { Snake } from './state';

/** A snake with only its head out of the ground; the rest follows as it moves. */
export function newSnake(board: Board, cell: Cell, heading: Direction): Snake {
  const cells = board.tiles.length;
  const covers = new Uint8Array(cells);
  covers[cell] = 1;
  return {
    id: 0,
    isRival: false,
    head: cell,
    tail: cell,
    length: 1,
    growth: START_LENGTH - 1,
    heading,
    covers,
    leftBy: new Uint8Array(cells),
    leftFor: new Int16Array(cells),
    vacated: null,
    resting: false,
    turns: [],
    eaten: 0,
    dizzy: 0,
    crash: null,
  };
}

/** A whole snake, laid straight from its tail's cell. */
export function stretchedSnake(board: Board, tail: Cell, heading: Direction): Snake {
  const snake = newSnake(board, tail, heading);
  while (snake.growth > 0) moveSnake(snake, heading, neighbour(board, snake.head, heading));
  return snake;
}

export function pullTail(snake: Snake): void {
  snake.vacated = snake.tail;
  snake.covers[snake.tail] = 0;
  snake.tail = snake.leftFor[snake.tail];
}

export function moveSnake(snake: Snake, direction: Direction, to: Cell): void {
  snake.leftBy[snake.head] = direction;
  snake.leftFor[snake.head] = to;
  snake.heading = direction;
  snake.resting = false;
  if (snake.growth > 0) {
    snake.growth--;
    snake.length++;
    snake.vacated = null;
  } else pullTail(snake);
  snake.head = to;
  snake.covers[to] = 1;
}

/** From the tail to the head. */
export function bodyCells(snake: Snake): Cell[] {
  const cells = [snake.tail];
  while (cells.length < snake.length) cells.push(snake.leftFor[cells[cells.length - 1]]);
  return cells;
}

/** The length that players are told, which counts growth still to come. */
export function fullLength(snake: Snake): number {
  return snake.length + snake.growth;
}
