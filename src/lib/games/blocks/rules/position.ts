// A field with its pieces to come, as Zen starts from one and its editor draws one.
import * as v from 'valibot';
import { emptyField, GARBAGE, stackHeight, VISIBLE_ROWS, type Field, type Tile } from './field';
import { SHAPES } from './piece';

export const MAX_QUEUE = 100;
export const TILES: readonly Tile[] = [...SHAPES, GARBAGE];

export const positionSchema = v.object({
  /** The bottom row comes first. A letter is a tile, and a dot an empty cell. */
  rows: v.pipe(
    v.array(v.pipe(v.string(), v.regex(/^[IJLOSTZG.]{10}$/))),
    v.maxLength(VISIBLE_ROWS),
  ),
  /** Dealt first, before the bags. */
  queue: v.pipe(v.array(v.picklist(SHAPES)), v.maxLength(MAX_QUEUE)),
  held: v.nullable(v.picklist(SHAPES)),
});
export type Position = v.InferOutput<typeof positionSchema>;

export const EMPTY_POSITION: Position = { rows: [], queue: [], held: null };

export function fieldOf(rows: string[]): Field {
  const field = emptyField();
  rows.forEach((row, y) => {
    field[y] = [...row].map((letter) => TILES.find((tile) => tile === letter) ?? null);
  });
  return field;
}

/** Whatever stands above the field is left out. */
export function rowsOf(field: Field): string[] {
  const rows = field.slice(0, Math.min(VISIBLE_ROWS, stackHeight(field)));
  return rows.map((row) => row.map((tile) => tile ?? '.').join(''));
}
