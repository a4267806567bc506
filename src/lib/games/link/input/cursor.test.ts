import { expect, test } from 'vitest';
import { createRandom, nextInt } from '$lib/core/random';
import { ARROWS, step } from './cursor';

test('arrow keys reach every tile, however few are left', () => {
  const random = createRandom(1);
  for (let round = 0; round < 100; round++) {
    const all = Array.from({ length: 48 }, (_, at) => ({ x: at % 8, y: Math.floor(at / 8) }));
    const tiles = all.filter((_, at) => at === 20 || nextInt(random, 6) === 0);
    for (const arrow of [ARROWS.ArrowLeft, ARROWS.ArrowRight]) {
      let cursor = tiles[0];
      expect(new Set(tiles.map(() => (cursor = step(tiles, cursor, arrow)))).size).toBe(
        tiles.length,
      );
    }
  }
});

test('down keeps to its column, then takes the nearest tile below', () => {
  const tiles = [
    { x: 0, y: 0 },
    { x: 1, y: 1 },
    { x: 0, y: 4 },
    { x: 3, y: 5 },
  ];
  expect(tiles.map((tile) => tiles.indexOf(step(tiles, tile, ARROWS.ArrowDown)))).toEqual([
    2, 2, 3, 3,
  ]);
});
