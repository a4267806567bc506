import { expect, test } from 'vitest';
import * as patterns from './patterns';

const tables = {
  wins: patterns.buildPatterns('wins'),
  nothing: patterns.buildPatterns('nothing'),
  foul: patterns.buildPatterns('foul'),
};

/** The shape of a black stone on `*`, among black `x` and white `o`, on an open line. */
function shapeOf(drawing, overline) {
  const line = `.....${drawing}`;
  const bits = (stone) =>
    [...line].reduce((sum, at, bit) => sum | (Number(at === stone) << bit), 0);
  const window = patterns.windowsAt(bits('x'), bits('o'), line.indexOf('*')) & 0xffff;
  return tables[overline].shapes[window];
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
  expect(shapeOf(drawing, overline)).toBe(patterns[shape]);
});
