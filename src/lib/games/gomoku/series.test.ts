import { expect, test } from 'vitest';
import { rules } from './rules';
import { emptyTranscript } from './rules/game';
import { rematch, seriesPoints, withSidesChanged } from './series';

/** Black gives up at once. */
function lostByBlack({ options, names }, origin = 'fresh') {
  const state = rules.start(options, 0);
  rules.act(state, rules.giveUp);
  return { run: { options, names, origin }, state };
}

const first = lostByBlack({
  options: { ...emptyTranscript(15, 'renju'), computer: null },
  names: ['Mei', 'Tom'],
});

test('the score follows the people, whichever colours they have', () => {
  expect(seriesPoints(first)).toBeNull();
  const second = lostByBlack(rematch(first));
  expect(seriesPoints(second)).toEqual({ black: 0, white: 2 });
  const third = lostByBlack(withSidesChanged(rematch(second)));
  expect([third.run.names, seriesPoints(third)]).toEqual([['Tom', 'Mei'], { black: 2, white: 1 }]);
});

test('practice adds nothing to it', () => {
  expect(seriesPoints(lostByBlack(rematch(first), 'practice'))).toEqual({ black: 0, white: 1 });
});
