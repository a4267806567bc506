import { cellAt, emptyBoard, STONE, type Board } from './board';
import { readSign } from './mechanics';
import { current } from './mechanics/current';

/** A board as rows of signs: a tile, a hole, a stone or a special tile. A row's current follows its cells. */
export type Drawing = string[][];

export const SIGNS = { tile: 'o', hole: '.', stone: '#' } as const;

export function cellSigns(row: string[]): string[] {
  return row.filter((sign) => current.read(sign) === undefined);
}

export function isSlot(sign: string): boolean {
  return sign !== SIGNS.hole && sign !== SIGNS.stone;
}

export function sizeOf(drawing: Drawing): { width: number; height: number } {
  return { width: cellSigns(drawing[0]).length, height: drawing.length };
}

/** Its slots, stones and specials, with no tiles or gravity yet. */
export function boardFrom(drawing: Drawing): Board {
  const { width, height } = sizeOf(drawing);
  const board = emptyBoard(width, height);
  drawing.forEach((row, y) =>
    row.forEach((sign, x) => {
      const cell = cellAt(board, x, y);
      const special = sign !== SIGNS.tile && readSign(sign);
      if (special) board.specials.set(cell, special);
      if (sign === SIGNS.stone) board.cells[cell] = STONE;
      else if (isSlot(sign) && x < width) board.slots.push(cell);
    }),
  );
  return board;
}
