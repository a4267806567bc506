import { expect, test } from 'vitest';
import { playersOf } from './names';
import { rules } from './rules';
import { emptyTranscript } from './rules/game';
import { rematch, seriesPoints, seriesResults, withSidesChanged } from './series';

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
  expect(playersOf(third).names).toEqual({ black: 'Tom', white: 'Mei' });
  expect(seriesPoints(third)).toEqual({ black: 2, white: 1 });
});

test('each keeps their seat, so two who gave no names are not taken for each other', () => {
  const second = lostByBlack(withSidesChanged(rematch(first)));
  const third = lostByBlack(rematch(second));
  expect(third.run.names).toEqual(['Mei', 'Tom']);
  expect(rules.outcome(third.state).result).toBe('won');
  expect(seriesResults(third)).toEqual([
    { won: 2, lost: 1, drawn: 0 },
    { won: 1, lost: 2, drawn: 0 },
  ]);
});

test('practice adds nothing to it', () => {
  expect(seriesPoints(lostByBlack(rematch(first), 'practice'))).toEqual({ black: 0, white: 1 });
});
