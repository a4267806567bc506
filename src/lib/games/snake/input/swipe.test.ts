import { expect, test } from 'vitest';
import { DOWN, LEFT, RIGHT, UP } from '../rules/board';
import { Swipe } from './swipe';

/** Moves a finger along straight legs, two pixels each 8 ms, and returns the turns read. */
function trace(...legs) {
  const at = { x: 0, y: 0 };
  const swipe = new Swipe({ ...at });
  const turns = [];
  let time = 1000;
  for (const [dx, dy] of legs) {
    const moves = Math.ceil(Math.hypot(dx, dy) / 2);
    for (let move = 0; move < moves; move++) {
      at.x += dx / moves;
      at.y += dy / moves;
      turns.push(swipe.move({ ...at }, (time += 8)));
    }
  }
  return turns.filter((turn) => turn !== null);
}

test.each([
  ['a tap that slips is no swipe', [[9, 4]], []],
  ['a swipe counts before the finger stops', [[0, -18]], [UP]],
  ['a long swipe is one turn', [[200, 30]], [RIGHT]],
  ['a slanting swipe takes its stronger direction, once', [[-90, 80]], [LEFT]],
  [
    'swipes chain without lifting',
    [
      [100, 0],
      [0, 22],
      [-22, 0],
    ],
    [RIGHT, DOWN, LEFT],
  ],
  [
    'a wobble is no turn',
    [
      [40, 0],
      [10, 8],
      [10, -8],
      [40, 0],
    ],
    [RIGHT],
  ],
])('%s', (_, legs, turns) => {
  expect(trace(...legs)).toEqual(turns);
});
