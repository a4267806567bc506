import { COLUMNS, type Field } from '../rules/field';
import type { Cell } from '../rules/piece';

/** One column stays open, as no row of a stack is ever full. */
const ROW = COLUMNS - 1;

/** A rival's tiles, poured level. Even the outline of their stack would show the pieces to come. */
export function levelled(field: Field): Cell[] {
  const tiles = field.flat().filter(Boolean).length;
  return Array.from({ length: tiles }, (_, index) => [index % ROW, Math.floor(index / ROW)]);
}
