import { expect, test } from 'vitest';
import { rules as gomoku } from '$lib/games/gomoku/rules';
import { emptyTranscript } from '$lib/games/gomoku/rules/game';
import { standingOf } from '$lib/records/standing';
import { playSample, sampleGames } from '../../tools/records/sample-runs';

/** Black makes five along the top row after `detours` idle moves, and takes the aids before the last. */
function standingOfWin(detours, aids) {
  const options = {
    ...emptyTranscript(15, 'freestyle'),
    computer: { level: 'easy', colour: 'white' },
  };
  const state = gomoku.start(options, 1);
  const place = (point) => ({ type: 'place', point });
  const idle = Array.from({ length: detours }, (_, at) => [90 + 2 * at, 150 + 2 * at]).flat();
  const actions = [...[...idle, 0, 30, 1, 32, 2, 34, 3, 36].map(place), ...aids(place), place(4)];
  for (const action of actions) expect(gomoku.act(state, action).ok).toBe(true);
  const outcome = gomoku.outcome(state);
  expect(outcome.result).toBe('won');
  return standingOf({ ...outcome, origin: 'fresh', table: gomoku.table(options) }, gomoku.freeAids);
}

test.each([
  ['a hint', () => [{ type: 'hint', point: 4 }]],
  ['an undo', (place) => [place(200), place(202), { type: 'undo' }]],
])('the quickest win at Gomoku, with %s, ranks after a slow one without', (_, aids) => {
  const [quick, slow] = [standingOfWin(0, () => []), standingOfWin(6, () => [])];
  expect(quick).toBeLessThan(slow);
  expect(slow).toBeLessThan(standingOfWin(0, aids));
  expect(standingOfWin(0, aids)).toBeLessThan(standingOfWin(6, aids));
});

test('in a table by time, a free aid puts the fastest win after one of a whole day', () => {
  const win = (ticks, undos) =>
    standingOf(
      {
        result: 'won',
        ticks,
        penalty: 0,
        stats: { undos },
        origin: 'fresh',
        table: { by: 'time' },
      },
      ['undos'],
    );
  expect(win(24 * 3600 * 60, 0)).toBeLessThan(win(1, 1));
});

test('every free aid is one that its game counts', async () => {
  const aided = (await sampleGames()).filter(({ rules }) => rules.freeAids?.length);
  expect(aided.map(({ rules }) => rules.id)).toEqual(expect.arrayContaining(['gomoku', 'link']));
  for (const game of aided) {
    const { outcome } = playSample(game, Object.keys(game.samples.options)[0], { patience: 1 });
    expect(Object.keys(outcome.stats)).toEqual(expect.arrayContaining(game.rules.freeAids));
  }
});
