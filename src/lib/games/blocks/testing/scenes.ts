import type { Action } from '../rules/actions';
import { createFalling } from '../rules/falling';
import { emptyField, stackHeight, type Field } from '../rules/field';
import { fieldRules as rules } from '../rules';
import type { Options } from '../rules/modes';
import {
  bottomRow,
  cellsOf,
  moved,
  SHAPES,
  type Cell,
  type Piece,
  type Shape,
} from '../rules/piece';
import type { Event, State } from '../rules/state';

const rowsOf = (picture: string): string[] => (picture.match(/\S+/g) ?? []).reverse();

/** The bottom rows of a field, top first, with `#` for a filled cell. */
export function parseField(picture: string): Field {
  const field = emptyField();
  rowsOf(picture).forEach((row, y) => {
    field[y] = [...row].map((mark) => (mark === '#' ? 'O' : null));
  });
  return field;
}

export function drawField(field: Field): string[] {
  const rows = field.slice(0, stackHeight(field)).reverse();
  return rows.map((row) => row.map((cell) => (cell ? '#' : '.')).join(''));
}

export function sorted(cells: readonly Cell[]): Cell[] {
  return cells.toSorted(([ax, ay], [bx, by]) => ax - bx || ay - by);
}

/** The piece that covers exactly these cells, in the first of the rotations that can. */
export function pieceAt(shape: Shape, cells: Cell[], rotations = [0, 1, 2, 3]): Piece {
  const wanted = sorted(cells);
  for (const rotation of rotations) {
    const origin = { shape, rotation, x: 0, y: 0 };
    const [[x, y]] = sorted(cellsOf(origin));
    const piece = moved(origin, wanted[0][0] - x, wanted[0][1] - y);
    if (String(sorted(cellsOf(piece))) === String(wanted)) return piece;
  }
  throw new Error(`These cells are no ${shape}`);
}

/** A run on the drawn field, whose falling piece is drawn in its own letter, if at all. */
export function scene(
  picture = '',
  options: Options = { mode: 'marathon', difficulty: 'easy' },
): State {
  const state = rules.start(options, 1);
  state.field = parseField(picture);
  const shape = SHAPES.find((letter) => picture.includes(letter));
  if (!shape) return state;
  const cells = rowsOf(picture).flatMap((row, y) =>
    [...row].flatMap((mark, x): Cell[] => (mark === shape ? [[x, y]] : [])),
  );
  const piece = pieceAt(shape, cells);
  state.falling = { ...createFalling(state.field, piece), piece, lowestRow: bottomRow(piece) };
  return state;
}

/** Takes each action and waits each number of ticks, in order. A refusal fails the test. */
export function perform(state: State, ...script: (Action | number)[]): Event[] {
  return script.flatMap((item) => {
    if (typeof item === 'number') return rules.advance(state, item);
    const result = rules.act(state, item);
    if (!result.ok) throw new Error(`${item.type} was refused: ${result.problem.kind}`);
    return result.value;
  });
}
