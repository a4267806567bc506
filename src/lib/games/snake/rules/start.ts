import { createRandom, type Random, type Seed } from '$lib/core/random';
import {
  boardFromRows,
  cellsWith,
  DIRECTIONS,
  FLOOR,
  isFloor,
  neighbour,
  RIGHT,
  START,
  type Board,
  type Cell,
  type Direction,
} from './board';
import { dailyBoard } from './daily';
import { serveFood } from './food';
import { foodCellsOf, type Maze } from './maze';
import { LEVEL_SPEEDS, STEP_TICKS, type Options } from './options';
import { newSnake, moveSnake } from './snake';
import type { State } from './state';

/** Several at a time make the order of a maze's food a choice, and its time less a matter of luck. */
const MAZE_SERVINGS = 3;

type Layout = Pick<State, 'board' | 'foodCells' | 'servings' | 'quota' | 'snake'>;

function openLayout(board: Board, servings: number): Layout {
  const snake = newSnake(board, Math.floor(board.height / 2) * board.width + 1, RIGHT);
  while (snake.growth > 0) moveSnake(board, snake, RIGHT);
  const foodCells = Int16Array.from(cellsWith(board, FLOOR));
  return { board, foodCells, servings, quota: null, snake };
}

function clearestWay(board: Board, from: Cell): Direction {
  const room = DIRECTIONS.map((direction) => {
    let steps = 0;
    let cell = neighbour(board, from, direction);
    // Portals can lead a straight line back to where it began.
    for (; isFloor(board, cell) && cell !== from; steps++) cell = neighbour(board, cell, direction);
    return steps;
  });
  return DIRECTIONS[room.indexOf(Math.max(...room))];
}

function mazeLayout({ rows, quota }: Maze): Layout {
  const board = boardFromRows(rows);
  const burrow = board.tiles.indexOf(START);
  const snake = newSnake(board, burrow, clearestWay(board, burrow));
  const foodCells = Int16Array.from(foodCellsOf(board, quota));
  return { board, foodCells, servings: MAZE_SERVINGS, quota, snake };
}

function layOut(options: Options, random: Random): Layout {
  if (options.mode === 'maze') return mazeLayout(options.maze);
  if (options.mode === 'daily') return openLayout(dailyBoard(random), 1);
  const { mode, width, height, food } = options;
  const tiles = FLOOR.repeat(width * height);
  return openLayout({ width, height, tiles, wraps: mode === 'wrap' }, food);
}

export function start(options: Options, seed: Seed): State {
  const random = createRandom(seed);
  const speed = options.mode === 'daily' ? LEVEL_SPEEDS.normal : options.speed;
  const state: State = {
    ...layOut(options, random),
    speed,
    random,
    turns: [],
    food: [],
    eaten: 0,
    started: false,
    ticks: 0,
    // A step is already due, so the first key moves the snake at once.
    sinceStep: STEP_TICKS[speed - 1],
    ending: null,
  };
  serveFood(state);
  return state;
}
