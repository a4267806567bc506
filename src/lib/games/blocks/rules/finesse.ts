// The fewest presses that bring a piece to its place, found by trying the real moves.
import { createFalling } from './falling';
import { COLUMNS, emptyField, fits, landing, stackHeight, type Field } from './field';
import { bottomRow, cellsOf, moved, type Form, type Piece } from './piece';
import { rotate } from './rotation';

/** To slide is to hold a side until the piece stops. A half turn counts as two turns, and so is no key here. */
export const FINESSE_KEYS = [
  'turnRight',
  'turnLeft',
  'slideLeft',
  'slideRight',
  'left',
  'right',
] as const;
export type FinesseKey = (typeof FINESSE_KEYS)[number];

interface Route {
  keys: FinesseKey[];
  /** Where the keys leave the piece, still in the air. */
  piece: Piece;
  footprint: number;
}

/** Up to this height, a stack is out of reach of any piece that is turned where it enters. */
const CLEAR_AIR = 15;
const routesInClearAir = new Map<string, Route[]>();

/** A bit for each cell of a piece, whatever its height. An S, Z or I has each footprint in two rotations. */
function footprintOf(piece: Piece): number {
  const bottom = bottomRow(piece);
  return cellsOf(piece).reduce((bits, [x, y]) => bits + 2 ** (4 * x + y - bottom), 0);
}

function afterKey(field: Field, piece: Piece, key: FinesseKey, mayKick: boolean): Piece {
  if (key === 'turnRight' || key === 'turnLeft') {
    return rotate(field, piece, key === 'turnRight' ? 1 : 3, mayKick)?.piece ?? piece;
  }
  const next = moved(piece, key === 'left' || key === 'slideLeft' ? -1 : 1, 0);
  if (!fits(field, next)) return piece;
  return key === 'left' || key === 'right' ? next : afterKey(field, next, key, mayKick);
}

/** Every place in the air that a piece can be brought to, the nearest first. */
function findRoutes(field: Field, form: Form, mayKick: boolean): Route[] {
  const routes = new Map<number, Route>();
  const reach = (piece: Piece, keys: FinesseKey[]): void => {
    const place = (piece.y * 2 * COLUMNS + piece.x) * 4 + piece.rotation;
    if (!routes.has(place)) routes.set(place, { keys, piece, footprint: footprintOf(piece) });
  };
  reach(createFalling(field, form).piece, []);
  // A map's iterator also visits what is added while it runs.
  for (const { piece, keys } of routes.values()) {
    for (const key of FINESSE_KEYS) reach(afterKey(field, piece, key, mayKick), [...keys, key]);
  }
  return [...routes.values()];
}

function routesFor(field: Field, form: Form, mayKick: boolean): Route[] {
  if (stackHeight(field) > CLEAR_AIR) return findRoutes(field, form, mayKick);
  const name = `${form.shape} ${form.rotation} ${mayKick}`;
  const routes = routesInClearAir.get(name) ?? findRoutes(emptyField(), form, mayKick);
  routesInClearAir.set(name, routes);
  return routes;
}

/** The shortest keys after which a hard drop lands on `target`. Null for a tuck or a spin, which no drop reaches. */
export function shortestKeys(
  field: Field,
  entered: Form,
  target: Piece,
  mayKick: boolean,
): FinesseKey[] | null {
  const footprint = footprintOf(target);
  const route = routesFor(field, entered, mayKick).find(
    (route) =>
      route.footprint === footprint && bottomRow(landing(field, route.piece)) === bottomRow(target),
  );
  return route ? [...route.keys] : null;
}
