import { adjacent, BEETLE_ACROSS, BEETLE_DOWN, cellsWith, DOOR, DOWN, isFloor } from '../board';
import { opposite, RIGHT, type Board, type Cell, type Direction } from '../board';
import { isClear } from '../cells';
import type { Walker } from '../state';
import type { Twist } from './twist';

export const BEATS_A_CRAWL = 2;

export function beetlesOf(board: Board): Walker[] {
  const from = (tile: string, way: Direction): Walker[] =>
    cellsWith(board, tile).map((cell) => ({ cell, way, movedAt: -Infinity }));
  return [...from(BEETLE_ACROSS, RIGHT), ...from(BEETLE_DOWN, DOWN)];
}

/** One cell on or, at a wall, a door or a cell that is not `free`, a turn on the spot. */
export function crawl(
  board: Board,
  beetle: Walker,
  tick: number,
  free: (cell: Cell) => boolean = () => true,
): Walker {
  const next = adjacent(board, beetle.cell, beetle.way);
  const isOpen = isFloor(board, next) && board.tiles[next] !== DOOR && free(next);
  return isOpen
    ? { cell: next, way: beetle.way, movedAt: tick }
    : { ...beetle, way: opposite(beetle.way), movedAt: -Infinity };
}

/** Beetles pace to and fro. One turns back at a snake, so only running into it kills. */
export const beetles: Twist = {
  setUp({ things, board }) {
    things.beetles = beetlesOf(board);
  },
  bar: ({ things }, _, to) => (things.beetles.some(({ cell }) => cell === to) ? 'beetle' : null),
  afterBeat(state) {
    const { board, things, beats, ticks } = state;
    if (beats % BEATS_A_CRAWL !== 0) return;
    things.beetles = things.beetles.map((beetle) =>
      crawl(board, beetle, ticks, (cell) => isClear(state, cell)),
    );
  },
};
