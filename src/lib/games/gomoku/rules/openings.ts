import { columnOf, PASS, rowOf, USUAL_SIZE } from './board';
import type { Transcript } from './game';
import { parsePoint } from './notation';

type Offset = [across: number, up: number];
type Number13 = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13;

/** Renju's 26 openings by their numbers: 13 direct and 13 indirect. */
export type Opening = `${'D' | 'I'}${Number13}`;

/** After h8: White's move, then Black's in each of the 13 openings. */
const OPENINGS = {
  D: ['h9', 'h10 i10 j10 i9 j9 i8 j8 h7 i7 j7 h6 i6 j6'],
  I: ['i9', 'j10 j9 j8 j7 j6 i8 i7 i6 h7 h6 g7 g6 f6'],
};

function fromCentre(size: number, point: number): Offset {
  const middle = (size - 1) / 2;
  return [columnOf(size, point) - middle, middle - rowOf(size, point)];
}

/** The same for two stones however the board is turned or mirrored, and for no other two. */
function shapeOf([x1, y1]: Offset, [x2, y2]: Offset): string {
  const [first, second] = [x1 * x1 + y1 * y1, x2 * x2 + y2 * y2];
  return [first, second, x1 * x2 + y1 * y2].join();
}

const named = (name: string): Offset => fromCentre(USUAL_SIZE, parsePoint(USUAL_SIZE, name) ?? 0);

const BY_SHAPE = new Map(
  Object.entries(OPENINGS).flatMap(([family, [second, thirds]]) =>
    thirds
      .split(' ')
      .map((third, index) => [
        shapeOf(named(second), named(third)),
        `${family}${index + 1}` as Opening,
      ]),
  ),
);

/** The opening that the first three moves make, if Black began in the centre of an empty board. */
export function openingOf({ size, setup, first, moves }: Transcript): Opening | null {
  const three = moves.slice(0, 3).filter((move) => move !== PASS);
  if (three.length < 3 || first !== 'black' || setup.black.length + setup.white.length > 0)
    return null;
  const [centre, second, third] = three.map((point) => fromCentre(size, point));
  return centre.every((offset) => offset === 0)
    ? (BY_SHAPE.get(shapeOf(second, third)) ?? null)
    : null;
}
