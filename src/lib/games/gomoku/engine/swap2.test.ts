import { expect, test } from 'vitest';
import { SWAP2_CHOICES } from '../rules/swap2';
import { stones } from '../testing/positions';
import { createEngine } from './in-node';
import { afterMove, emptyPosition } from './position';
import { chooseSide, OPENING_NODES, openingStone } from './swap2';

const LOOK = { nodes: OPENING_NODES.normal };

const engine = createEngine({ tableBits: 16 });

test.each([
  ['h8 i8', 'a1', 'black'],
  ['a1 o15', 'h8', 'white'],
])('with Black on %s and White on %s, it takes %s', (black, white, choice) => {
  expect(chooseSide(engine, stones(black, white, 'white'), LOOK, SWAP2_CHOICES)).toBe(choice);
});

test('its openings differ, and are far more even than the best three moves would be', () => {
  const lead = (position) => Math.abs(engine.analyse(position, { nodes: 10_000 }).score);
  const openings = [1, 2, 3, 4].map((seed) => {
    let position = emptyPosition(15, 'standard');
    for (let stone = 0; stone < 3; stone++)
      position = afterMove(position, openingStone(engine, position, LOOK, 3 * seed + stone));
    return position;
  });
  expect(new Set(openings.map(({ black }) => black.join())).size).toBe(4);
  const mean = openings.reduce((sum, position) => sum + lead(position), 0) / 4;
  expect(mean).toBeLessThan(lead(stones('h8 i9', 'h9', 'white', 'standard')) / 2);
});
