import * as v from 'valibot';
import { seedFromText } from '$lib/core/random';
import { integer, type Schema } from '$lib/core/rules';
import {
  adjacent,
  BEETLE_ACROSS,
  BEETLE_DOWN,
  boardFromRows,
  cellsWith,
  DIRECTIONS,
  DOOR,
  EXIT,
  FLOOR,
  isFloor,
  isWrongWay,
  KEY,
  neighbour,
  opposite,
  pointOf,
  PORTALS,
  START,
  TILE_CLASS,
  type Board,
  type Cell,
  type Point,
} from './board';
import { cellsOnLoops, survey } from './loops';
import { reach } from './reach';

export const MIN_MAZE_SIDE = 3;
export const MAX_MAZE_SIDE = 64;
export const MAX_QUOTA = 99;
export const MAX_TITLE_LENGTH = 40;
/** In seconds. */
export const MAX_PAR = 9999;
export const START_LENGTH = 4;

export interface Maze {
  title: string;
  /** How much food opens the exit. */
  quota: number;
  rows: string[];
  /** The seconds that three stars allow, in a maze that the editor's bot has escaped from. */
  par?: number;
}

/** One line of bounded length, without half a character or a control that turns the text after it. */
export function tidyTitle(title: string): string {
  const line = title.replace(/[\u202a-\u202e\u2066-\u2069]/g, '').replace(/[\s\p{Cc}]+/gu, ' ');
  return line
    .trim()
    .slice(0, MAX_TITLE_LENGTH)
    .replace(/\p{Cs}/gu, '')
    .trim();
}

/** Why a maze cannot be played, and the cells to look at. */
export type MazeFault = { at: Point[] } & (
  | { kind: 'noStart' | 'manyStarts' | 'noExit' | 'manyExits' | 'exitUnreachable' }
  | { kind: 'noKey' | 'keyUnreachable' | 'noWayBack' }
  | { kind: 'unpairedPortal' | 'blockedPortal'; portal: string }
  | { kind: 'noLoop'; length: number }
);

function pointsOf(board: Board, tile: string): Point[] {
  return cellsWith(board, tile).map((cell) => pointOf(board, cell));
}

function countingFaults(board: Board): MazeFault[] {
  const faults: MazeFault[] = [];
  const starts = pointsOf(board, START);
  const exits = pointsOf(board, EXIT);
  if (starts.length !== 1) faults.push({ kind: starts[0] ? 'manyStarts' : 'noStart', at: starts });
  if (exits.length !== 1) faults.push({ kind: exits[0] ? 'manyExits' : 'noExit', at: exits });
  for (const portal of PORTALS) {
    const at = pointsOf(board, portal);
    if (at.length !== 0 && at.length !== 2) faults.push({ kind: 'unpairedPortal', portal, at });
  }
  return faults;
}

function leadsSomewhere(board: Board, portal: Cell): boolean {
  return DIRECTIONS.some((side) => {
    const from = adjacent(board, portal, side);
    if (!isFloor(board, from)) return false;
    const to = neighbour(board, from, opposite(side));
    return isFloor(board, to) || board.tiles[to] === EXIT;
  });
}

/** Where a maze's food may lie: on the plain floor of loops that the fully grown snake can get round. */
export function foodCellsOf(board: Board, quota: number): Cell[] {
  const start = board.tiles.indexOf(START);
  const reached = reach(board, start);
  return cellsOnLoops(survey(board, start), START_LENGTH + quota).filter(
    (cell) => board.tiles[cell] === FLOOR && reached.has(cell),
  );
}

function keyFaults(board: Board, start: Cell): MazeFault[] {
  const [keys, doors] = [cellsWith(board, KEY), pointsOf(board, DOOR)];
  if (keys.length === 0) return doors.length > 0 ? [{ kind: 'noKey', at: doors }] : [];
  const beforeDoors = reach(board, start, { doorsShut: true });
  const at = keys.filter((key) => !beforeDoors.has(key)).map((key) => pointOf(board, key));
  return at.length > 0 ? [{ kind: 'keyUnreachable', at }] : [];
}

/** No arrow may shut the snake away from food or keys for good, with the doors open or shut. */
function arrowFaults(board: Board, start: Cell, quota: number): MazeFault[] {
  if (quota === 0 && !board.tiles.includes(KEY)) return [];
  const stranded = [false, true].flatMap((doorsShut) => {
    const leadBack = reach(board, start, { doorsShut, backwards: true });
    return [...reach(board, start, { doorsShut })].filter((cell) => !leadBack.has(cell));
  });
  return stranded.length > 0 ? [{ kind: 'noWayBack', at: [pointOf(board, stranded[0])] }] : [];
}

/** Beetles keep still until the first step, so one on every way out of the burrow is there for good. */
function isHemmedIn(board: Board, start: Cell, quota: number): boolean {
  return DIRECTIONS.every((way) => {
    const next = neighbour(board, start, way);
    const tile = board.tiles[next];
    if (tile === EXIT) return quota > 0;
    const isBarred = [DOOR, BEETLE_ACROSS, BEETLE_DOWN].includes(tile);
    return !isFloor(board, next) || isBarred || isWrongWay(board, start, next, way);
  });
}

export function findFaults({ rows, quota }: Maze): MazeFault[] {
  const board = boardFromRows(rows);
  const faults = countingFaults(board);
  // Routes mean nothing until there is one start, one exit and two ends to each portal.
  if (faults.length > 0) return faults;

  for (const portal of PORTALS) {
    const ends = cellsWith(board, portal);
    if (ends.length > 0 && !ends.some((end) => leadsSomewhere(board, end))) {
      faults.push({ kind: 'blockedPortal', portal, at: pointsOf(board, portal) });
    }
  }
  const [start, exit] = [START, EXIT].map((tile) => board.tiles.indexOf(tile));
  const besideExit = (cell: Cell): boolean =>
    DIRECTIONS.some(
      (way) => neighbour(board, cell, way) === exit && !isWrongWay(board, cell, exit, way),
    );
  if (![...reach(board, start)].some(besideExit)) {
    faults.push({ kind: 'exitUnreachable', at: pointsOf(board, EXIT) });
  }
  faults.push(...keyFaults(board, start), ...arrowFaults(board, start, quota));
  if (quota > 0 && foodCellsOf(board, quota).length === 0) {
    faults.push({ kind: 'noLoop', length: START_LENGTH + quota, at: [] });
  }
  if (faults.length === 0 && isHemmedIn(board, start, quota)) {
    faults.push({ kind: 'exitUnreachable', at: pointsOf(board, EXIT) });
  }
  return faults;
}

/** Names a maze's table. It ignores the title and the par, so renaming a maze keeps its records. */
export function mazeLevel({ rows, quota }: Maze): string {
  const layout = `${quota} ${rows.join(' ')}`;
  const halves = [seedFromText(layout), seedFromText(`maze ${layout}`)];
  return halves.map((half) => half.toString(36).padStart(7, '0')).join('');
}

const rowSchema = v.pipe(
  v.string(),
  v.minLength(MIN_MAZE_SIDE),
  v.maxLength(MAX_MAZE_SIDE),
  v.regex(new RegExp(`^[${TILE_CLASS}]*$`)),
);

/** A maze that can be drawn, though perhaps not played. */
export const draftSchema: Schema<Maze> = v.object({
  title: v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH)),
  quota: integer(0, MAX_QUOTA),
  par: v.optional(integer(1, MAX_PAR)),
  rows: v.pipe(
    v.array(rowSchema),
    v.minLength(MIN_MAZE_SIDE),
    v.maxLength(MAX_MAZE_SIDE),
    v.check((rows) => rows.every((row) => row.length === rows[0].length)),
  ),
});

// The pipe stops at a bad shape, so the search for faults only ever sees a bounded rectangle.
export const mazeSchema: Schema<Maze> = v.config(
  v.pipe(
    draftSchema,
    v.check((maze) => findFaults(maze).length === 0),
  ),
  { abortPipeEarly: true },
);
