import { BORDERS, SHOWN_ROWS } from '../board/painter';
import { COLUMNS } from '../rules/field';

/** Sizes are whole CSS pixels. */
export interface Layout {
  cell: number;
  /** Where Hold and Next go: on either side of the field, both on its right, or in a row above it. */
  trays: 'around' | 'right' | 'above';
  /** The width of a column beside the field. */
  side: number;
  /** Where the on-screen buttons go, if anywhere. */
  pad: 'below' | 'beside' | null;
  /** The height of one of those buttons. */
  button: number;
}

/** The field's border, and the gap between it and a column. */
const MARGIN = 12;
const LEAST_SIDE = 52;
const SIDE_CELLS = { narrow: 2.4, wide: 4 };
/** The row of trays, with the gap under it. */
export const TRAY_ROW = 58;
/** The meter beside a field in a match, with its gap. */
export const METER = 10;

/** The largest field that fits the room. With `column`, one is kept at the side even at the field's cost. */
export function layOut(width: number, height: number, buttons: boolean, column = false): Layout {
  const pad = !buttons ? null : width > height ? 'beside' : 'below';
  const button = Math.round(Math.min(72, Math.max(48, height / (pad === 'below' ? 11 : 6))));
  const across = width - MARGIN - (pad === 'beside' ? 4 * (button + 8) : 0);
  const down = height - BORDERS - (pad === 'below' ? 2 * (button + 6) : 0);

  const byWidth = Math.min(across / (COLUMNS + SIDE_CELLS.narrow), (across - LEAST_SIDE) / COLUMNS);
  const cell = Math.max(4, Math.floor(Math.min(down / SHOWN_ROWS, byWidth)));
  const underRow = Math.floor(Math.min((down - TRAY_ROW) / SHOWN_ROWS, across / COLUMNS));
  if (underRow > cell && !column) return { cell: underRow, trays: 'above', side: 0, pad, button };

  const spare = across - COLUMNS * cell;
  const wide = spare >= 2 * Math.max(LEAST_SIDE, 3 * cell) + MARGIN;
  const room = wide ? (spare - MARGIN) / 2 : spare;
  const side = Math.floor(Math.min(room, Math.max(LEAST_SIDE, SIDE_CELLS.wide * cell)));
  return { cell, trays: wide ? 'around' : 'right', side, pad, button };
}
