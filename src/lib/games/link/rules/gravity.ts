import { cellAt, EMPTY, STONE, type Board, type Cell } from './board';

/** `outward` and `inward` part the board into a left and a right half. */
export const GRAVITIES = ['none', 'down', 'up', 'left', 'right', 'outward', 'inward'] as const;
export type Gravity = (typeof GRAVITIES)[number];

const TURNED: Partial<Record<Gravity, Gravity>> = {
  down: 'right',
  right: 'down',
  up: 'left',
  left: 'up',
};

/** The same direction once rows are shown as columns: from the board's to the screen's, or back. */
export function turnGravity(gravity: Gravity, turned: boolean): Gravity {
  return (turned && TURNED[gravity]) || gravity;
}

function sequence<Item>(length: number, item: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => item(index));
}

/** Whole rows, columns or half rows, each starting at the end that tiles slide to. */
function linesOf(board: Board, gravity: Gravity): Cell[][] {
  const { width, height } = board;
  const rows = sequence(height, (y) => sequence(width, (x) => cellAt(board, x, y)));
  const columns = sequence(width, (x) => rows.map((row) => row[x]));
  const middle = Math.ceil(width / 2);
  const halves = rows.flatMap((row) => [row.slice(0, middle), row.slice(middle).reverse()]);
  const reversed = (lines: Cell[][]): Cell[][] => lines.map((line) => [...line].reverse());
  return {
    none: [],
    up: columns,
    down: reversed(columns),
    left: rows,
    right: reversed(rows),
    outward: halves,
    inward: reversed(halves),
  }[gravity];
}

/** Tiles come to rest on stones and slide across holes. */
export function findLanes(board: Board, gravity: Gravity): Cell[][] {
  const slots = new Set(board.slots);
  const lanes: Cell[][] = [];
  for (const line of linesOf(board, gravity)) {
    lanes.push([]);
    for (const cell of line) {
      if (board.cells[cell] === STONE) lanes.push([]);
      else if (slots.has(cell)) lanes[lanes.length - 1].push(cell);
    }
  }
  return lanes;
}

export function settle({ cells, lanes, specials }: Board): void {
  for (const lane of lanes) {
    let floor = 0;
    for (const from of lane) {
      const tile = cells[from];
      if (tile === EMPTY) continue;
      const to = lane[floor++];
      if (to === from) continue;
      [cells[from], cells[to]] = [EMPTY, tile];
      const special = specials.get(from);
      if (special) specials.set(to, special).delete(from);
    }
  }
}
