import { expect, test } from 'vitest';
import { cellOf } from '../cells';
import { createEngine } from '../in-node';
import { BLACK } from '../shared/grid';
import * as shapes from '../shared/shapes';

const engine = createEngine({ tableBits: 10 });
const RULES = { wins: 'freestyle', nothing: 'standard', foul: 'renju' };

/** The shape of a black stone on `*`, among black `x` and white `o`, on an open line. */
function shapeOf(drawing, overline) {
  const line = [...`.....${drawing}`];
  const [black, white] = ['x', 'o'].map((stone) =>
    line.flatMap((at, point) => (at === stone ? point : [])),
  );
  const board = engine.inspect({ size: 20, rule: RULES[overline], black, white, toMove: 'black' });
  return board.shape(cellOf(line.indexOf('*'), 20), BLACK, 0);
}

test.each([
  ['xx*xx', 'wins', 'FIVE'],
  ['xxx*xx', 'wins', 'FIVE'],
  ['xxx*xx', 'nothing', 'DEAD'],
  ['xxx*xx', 'foul', 'FOUL'],
  ['xxx*', 'wins', 'OPEN_FOUR'],
  ['x.xxx*', 'nothing', 'FOUR'],
  ['x.x*x.x', 'wins', 'OPEN_FOUR'],
  ['x.x*x.x', 'foul', 'FOUL'],
  ['oxxx*', 'wins', 'FOUR'],
  ['xx.x*', 'wins', 'FOUR'],
  ['xx*', 'wins', 'OPEN_THREE'],
  ['o.xx*', 'wins', 'SPLIT_THREE'],
  ['xx.*', 'wins', 'SPLIT_THREE'],
  ['o.xx*.o', 'wins', 'THREE'],
  ['x*', 'wins', 'OPEN_TWO'],
  ['x.*', 'wins', 'SPLIT_TWO'],
  ['x..*', 'wins', 'NARROW_TWO'],
  ['ox*', 'wins', 'TWO'],
  ['o*', 'wins', 'ONE'],
  ['oxx*xo', 'wins', 'DEAD'],
])('%s, where an overline is "%s", is %s', (drawing, overline, shape) => {
  expect(shapeOf(drawing, overline)).toBe(shapes[shape]);
});
