// Boards in play, drawn for tests.
import { adjacent, ARROWS, boardFromRows, cellsWith, DIRECTIONS, FLOOR } from '../rules/board';
import { opposite, RIGHT, rowsOf, type Board, type Cell, type Direction } from '../rules/board';
import { STANDARD_FIELD, TWIST_NAMES, type TwistName } from '../rules/options';
import { bodyCells, moveSnake, newSnake } from '../rules/snake';
import { start } from '../rules/start';
import type { Snake, State } from '../rules/state';

const HEADS = 'AB';
const FRUIT = '*';
const TOADSTOOL = 'x';

export const TWIST_PAIRS: TwistName[][] = TWIST_NAMES.flatMap((first, at) =>
  TWIST_NAMES.slice(at + 1).map((second) => [first, second]),
);

export function rows(drawing: string): string[] {
  return drawing.trim().split(/\s+/);
}

function snakeAt(picture: Board, head: Cell): Snake {
  const steps: { way: Direction; to: Cell }[] = [];
  let tail = head;
  for (;;) {
    const behind = (way: Direction): Cell => adjacent(picture, tail, opposite(way));
    const way = DIRECTIONS.find((way) => picture.tiles[behind(way)] === ARROWS[way]);
    if (way === undefined) break;
    steps.unshift({ way, to: tail });
    tail = behind(way);
  }
  const snake = { ...newSnake(picture, tail, RIGHT), growth: steps.length };
  for (const { way, to } of steps) moveSnake(snake, way, to);
  return snake;
}

/**
 * A run under way, between two steps. `A` is the player's head, and `B` a rival's or, without rivals,
 * a second player's. A body is arrows that lead to its head. `*` is fruit, and `x` a toadstool.
 */
export function drawn(drawing: string, twists: TwistName[] = []): State {
  const state = start({ mode: 'twists', speed: 5, ...STANDARD_FIELD, twists, rivalry: 'hard' }, 1);
  const picture = boardFromRows(rows(drawing), state.board.wraps);
  const board = { ...picture, tiles: picture.tiles.replace(/[^#]/g, FLOOR) };
  const snakes = [...HEADS].flatMap((mark, id) =>
    cellsWith(picture, mark).map((head) => {
      return { ...snakeAt(picture, head), id, isRival: id > 0 && twists.includes('rivals') };
    }),
  );
  const food = cellsWith(picture, FRUIT);
  return {
    ...state,
    board,
    snakes,
    food,
    servings: food.length,
    foodCells: Int16Array.from(cellsWith(board, FLOOR)),
    things: { ...state.things, poison: cellsWith(picture, TOADSTOOL), comebacks: [] },
    started: true,
    sinceStep: 0,
    sinceBeat: 0,
  };
}

/** The rows that `drawn` would take. */
export function pictureOf({ board, snakes, food, things }: State): string[] {
  const tiles = [...board.tiles];
  for (const cell of food) tiles[cell] = FRUIT;
  for (const cell of things.poison) tiles[cell] = TOADSTOOL;
  for (const snake of snakes) {
    for (const cell of bodyCells(snake)) tiles[cell] = ARROWS[snake.leftBy[cell]];
    tiles[snake.head] = HEADS[Math.min(snake.id, 1)];
  }
  return rowsOf({ ...board, tiles: tiles.join('') });
}
