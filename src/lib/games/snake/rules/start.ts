import { createRandom, seedFromText, type Random, type Seed } from '$lib/core/random';
import { ARROWS, BEETLE_ACROSS, BEETLE_DOWN, boardFromRows, cellsWith, DIRECTIONS } from './board';
import { DOOR, FLOOR, isFloor, isWrongWay, KEY, LEFT, neighbour, RIGHT, START } from './board';
import type { Board, Cell, Direction } from './board';
import { dailyBoard, dailyMix, FIRST_TWISTED_DAY } from './daily';
import { serveFood } from './food';
import { foodCellsOf, type Maze } from './maze';
import { inOrder, LEVEL_SPEEDS, STEP_TICKS, type Mix, type Options } from './options';
import { newSnake, stretchedSnake } from './snake';
import type { State } from './state';
import { twistsOf } from './twists';

/** Several at a time make the order of a maze's food a choice, and its time less a matter of luck. */
const MAZE_SERVINGS = 3;
/** The tiles that bring each of a maze's twists into play. */
const MAZE_TWISTS = [
  ['keys', KEY],
  ['arrows', ARROWS],
  ['beetles', BEETLE_ACROSS + BEETLE_DOWN],
] as const;
/** Odd both ways, so that it has a middle cell. */
const DUEL_FIELD = { width: 21, height: 15 };
const DUEL_SERVINGS = 3;

type Layout = Pick<State, 'board' | 'foodCells' | 'servings' | 'quota' | 'snakes' | 'food'>;

function bareBoard({ width, height }: Pick<Board, 'width' | 'height'>): Board {
  return { width, height, tiles: FLOOR.repeat(width * height), wraps: false };
}

function openLayout(board: Board, servings: number): Layout {
  const snake = stretchedSnake(board, Math.floor(board.height / 2) * board.width + 1, RIGHT);
  const foodCells = Int16Array.from(cellsWith(board, FLOOR));
  return { board, foodCells, servings, quota: null, snakes: [snake], food: [] };
}

/** Turned half round, it is the same with the players changed over. */
function duelLayout(): Layout {
  const board = bareBoard(DUEL_FIELD);
  const across = (cell: Cell): Cell => board.tiles.length - 1 - cell;
  const [tail, apple] = [10 * board.width + 1, 3 * board.width + 6];
  return {
    ...openLayout(board, DUEL_SERVINGS),
    snakes: [
      stretchedSnake(board, tail, RIGHT),
      { ...stretchedSnake(board, across(tail), LEFT), id: 1 },
    ],
    food: [across(0) / 2, apple, across(apple)],
  };
}

/** The steps that lead straight on from a cell, up to a wall, a door or an arrow that points back. */
function roomAhead(board: Board, from: Cell, direction: Direction): number {
  for (let steps = 0, cell = from; ; steps++) {
    const next = neighbour(board, cell, direction);
    const barred = board.tiles[next] === DOOR || isWrongWay(board, cell, next, direction);
    // Portals can lead a straight line back to where it began.
    if (!isFloor(board, next) || barred || next === from) return steps;
    cell = next;
  }
}

function clearestWay(board: Board, from: Cell): Direction {
  const room = DIRECTIONS.map((direction) => roomAhead(board, from, direction));
  return DIRECTIONS[room.indexOf(Math.max(...room))];
}

function mazeLayout({ rows, quota }: Maze): Layout {
  const board = boardFromRows(rows);
  const burrow = board.tiles.indexOf(START);
  const snake = newSnake(board, burrow, clearestWay(board, burrow));
  const foodCells = Int16Array.from(foodCellsOf(board, quota));
  return { board, foodCells, servings: MAZE_SERVINGS, quota, snakes: [snake], food: [] };
}

function layOut(options: Options, random: Random): Layout {
  if (options.mode === 'maze') return mazeLayout(options.maze);
  if (options.mode === 'daily') return openLayout(dailyBoard(random), 1);
  return options.mode === 'duel' ? duelLayout() : openLayout(bareBoard(options), options.food);
}

export function mixOf(options: Options): Mix {
  if (options.mode === 'twists')
    return { twists: inOrder(options.twists), rivalry: options.rivalry };
  if (options.mode === 'daily' && options.twisted && options.day >= FIRST_TWISTED_DAY)
    return dailyMix(options.day);
  return { twists: options.mode === 'wrap' ? ['wrap'] : [], rivalry: 'easy' };
}

export function start(options: Options, seed: Seed): State {
  const random = createRandom(seed);
  const speed = options.mode === 'daily' ? LEVEL_SPEEDS.normal : options.speed;
  const layout = layOut(options, random);
  const { twists, rivalry } = mixOf(options);
  const drawn = MAZE_TWISTS.filter(([, tiles]) =>
    [...tiles].some((tile) => layout.board.tiles.includes(tile)),
  );
  const state: State = {
    ...layout,
    speed,
    random,
    score: 0,
    twists: [...twists, ...drawn.map(([name]) => name)],
    things: {
      random: createRandom(seedFromText(`twists ${seed}`)),
      boosting: false,
      boostedSteps: 0,
      poison: [],
      wanderers: [],
      rivalry,
      comebacks: [],
      keys: [],
      beetles: [],
    },
    started: false,
    ticks: 0,
    // A step is already due, so the first key moves the snake at once.
    sinceStep: STEP_TICKS[speed - 1],
    beats: 0,
    sinceBeat: STEP_TICKS[speed - 1],
    ending: null,
  };
  // Rivals ask for more fruit, which portals then pair up.
  for (const twist of twistsOf(state).reverse()) twist.setUp?.(state);
  serveFood(state);
  for (const twist of twistsOf(state)) twist.afterSetUp?.(state);
  return state;
}
