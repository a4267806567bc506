import { expect, test } from 'vitest';
import { createRandom, nextInt, type Random } from '$lib/core/random';
import { createFalling } from '../rules/falling';
import { clearLines, emptyField, fits, GARBAGE, isResting, landing, place } from '../rules/field';
import type { Field } from '../rules/field';
import { cellsOf, moved, SHAPES } from '../rules/piece';
import { rotate, type Turn } from '../rules/rotation';
import { parseField, sorted } from '../testing/scenes';
import { clearRows, gridOf, withPiece } from './grid';
import { entryOf, findPlacements, findRoute, type Key, type Spot } from './moves';

const TURNS: Partial<Record<Key, Turn>> = { turnRight: 1, halfTurn: 2, turnLeft: 3 };
const IN_THE_AIR: Key[] = ['turnRight', 'halfTurn', 'turnLeft', 'left', 'right'];

/** Columns of uneven height, with gaps in them to slide and spin into. */
function crowdedField(random: Random, base: number): Field {
  const field = emptyField();
  for (let x = 0; x < 10; x++) {
    const height = base + nextInt(random, 7);
    for (let y = 0; y < height; y++) field[y][x] = nextInt(random, 10) < 6 ? GARBAGE : null;
  }
  return field;
}

function pressed(field: Field, spot: Spot, key: Key): Spot | null {
  const turn = TURNS[key];
  if (turn) return rotate(field, spot.piece, turn, true);
  if (key === 'down') {
    return isResting(field, spot.piece)
      ? spot
      : { piece: landing(field, spot.piece), spin: 'plain' };
  }
  const piece = moved(spot.piece, key === 'left' ? -1 : 1, 0);
  return fits(field, piece) ? { piece, spin: 'plain' } : null;
}

const nameOf = ({ piece, spin }: Spot): string => `${sorted(cellsOf(piece)).join(' ')} ${spin}`;
const dropped = (field: Field, spot: Spot): string => nameOf(pressed(field, spot, 'down'));

/** The fewest keys to each placement, by the rules' own moves. */
function slowPlacements(field: Field, start: Spot, tucks: boolean): Map<string, number> {
  const id = ({ piece, spin }: Spot) => `${piece.rotation} ${piece.x} ${piece.y} ${spin}`;
  const reached = new Map([[id(start), { spot: start, keys: 0 }]]);
  const placements = new Map<string, number>();
  for (const { spot, keys } of reached.values()) {
    const name = dropped(field, spot);
    if (!placements.has(name)) placements.set(name, keys);
    for (const key of tucks ? [...IN_THE_AIR, 'down' as const] : IN_THE_AIR) {
      const next = pressed(field, spot, key);
      if (next && !reached.has(id(next))) reached.set(id(next), { spot: next, keys: keys + 1 });
    }
  }
  return placements;
}

test('entries, placements, spins and shortest routes are those of the rules', () => {
  const random = createRandom(1);
  const seen = { plain: 0, mini: 0, spin: 0, tucked: 0, shutOut: 0 };
  for (let trial = 0; trial < 60; trial++) {
    const field = crowdedField(random, trial % 3 === 0 ? 16 : 1);
    const grid = gridOf(field);
    const tucks = trial % 4 !== 0;
    for (const shape of SHAPES) {
      const { piece } = createFalling(field, { shape, rotation: 0 });
      const start = entryOf(grid, shape);
      expect(start).toEqual(fits(field, piece) ? { piece, spin: 'plain' } : null);
      if (!start) {
        seen.shutOut++;
        continue;
      }
      const found = findPlacements(grid, start, tucks).map((target) => {
        const route = findRoute(grid, start, target, tucks);
        const end = route.reduce((spot, key) => pressed(field, spot, key), start);
        expect(dropped(field, end)).toBe(nameOf(target));
        seen[target.spin]++;
        if (route.includes('down')) seen.tucked++;
        return `${nameOf(target)} ${route.length}`;
      });
      const expected = [...slowPlacements(field, start, tucks)].map((entry) => entry.join(' '));
      expect(found.sort()).toEqual(expected.sort());
    }
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(5);
});

test('rows clear as in the rules, with a row between them that stays', () => {
  const field = parseField(`
    ##........
    #########.
    #.#######.
    #########.`);
  const piece = { shape: 'I', rotation: 1, x: 7, y: 0 } as const;
  const grid = withPiece(gridOf(field), piece);
  place(field, piece);
  expect(clearLines(field)).toHaveLength(2);
  expect(clearRows(grid)).toBe(2);
  expect(grid).toEqual(gridOf(field));
});
