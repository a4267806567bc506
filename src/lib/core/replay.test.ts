import { expect, test } from 'vitest';
import { counting, countingRun } from './testing/counting';
import { emptyLog, entries, logWriter } from './log';
import { replay } from './replay';

test('a log stores each distinct action once, and can be written on after it was stored', () => {
  const log = emptyLog();
  logWriter(log)(5, { key: 'left' });
  const append = logWriter(log);
  append(5, { key: 'right' });
  append(12, { key: 'left' });
  expect(log).toEqual({ actions: [{ key: 'left' }, { key: 'right' }], steps: [5, 0, 0, 1, 7, 0] });
  expect([...entries(log)].map(([tick]) => tick)).toEqual([5, 5, 12]);
});

test('a replay runs on past the last action to the last tick', () => {
  const run = countingRun({ ticks: 90, log: { actions: [3], steps: [10, 0, 20, 0] } });
  expect(replay(counting, run).value.state).toMatchObject({ total: 6, ticks: 90 });
});

test.each([
  ['a trillion ticks', { ticks: 1e12 }, { kind: 'tooLong' }],
  ['options of another game', { options: { size: 15 } }, { kind: 'badOptions' }],
  ['an unknown action', { log: { actions: ['jump'], steps: [0, 0] } }, { kind: 'badLog' }],
  ['an index past the actions', { log: { actions: [1], steps: [0, 1] } }, { kind: 'badLog' }],
  ['half an entry', { log: { actions: [1], steps: [0] } }, { kind: 'badLog' }],
  ['an action after the end', { log: { actions: [1], steps: [1, 0] } }, { kind: 'badLog' }],
  [
    'an illegal action',
    { log: { actions: [9], steps: [0, 0, 0, 0] } },
    { kind: 'illegalAction', entry: 2 },
  ],
])('a run with %s is refused', (_, changes, problem) => {
  expect(replay(counting, countingRun(changes))).toEqual({ ok: false, problem });
});
