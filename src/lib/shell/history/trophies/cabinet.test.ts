import { expect, test } from 'vitest';
import { arrangeCabinet } from './cabinet';

const PAR = [100, 200];
const scale = {
  pars: {
    timed: { easy: PAR, normal: PAR, hard: PAR },
    brief: { easy: PAR, hard: PAR },
    maze: { first: PAR, second: PAR, third: PAR },
    daily: { normal: PAR },
  },
  endless: [],
  freeAids: [],
};

function trophy(mode, level, score, { result = 'won', version = 1, date = 0 } = {}) {
  const table = { mode, level, version, by: 'score' };
  const best = { table, result, score, ticks: 0, penalty: 0, stats: {}, date };
  return { game: 'game', table, best, last: best, trend: [] };
}

const others = ({ others }) => others.map(({ table }) => `${table.mode} ${table.level}`);

test('modes with difficulties make the grid, whether played or not', () => {
  const cabinet = arrangeCabinet(scale, [
    trophy('timed', 'easy', 250),
    trophy('timed', 'hard', 250, { result: 'lost' }),
    trophy('brief', 'hard', 150),
  ]);
  expect(cabinet.columns.map(({ level }) => level)).toEqual(['easy', 'normal', 'hard']);
  expect(cabinet.rows.map(({ places }) => places.map((place) => place?.stars))).toEqual([
    [3, 0, 0],
    [0, undefined, 2],
  ]);
  expect([cabinet.stars, cabinet.mostStars]).toEqual([5, 27]);
});

test('a series shows what was played and the next, and custom tables follow, latest first', () => {
  expect(others(arrangeCabinet(scale, []))).toEqual(['daily normal', 'maze first']);
  const played = [
    trophy('custom', 'old', 1, { date: 1 }),
    trophy('custom', 'new', 1, { date: 2 }),
    trophy('maze', 'first', 1),
  ];
  expect(others(arrangeCabinet(scale, played))).toEqual([
    'daily normal',
    'maze first',
    'maze second',
    'custom new',
    'custom old',
  ]);
});

test('a ladder too long for the grid is a series', () => {
  const rungs = { first: PAR, easy: PAR, normal: PAR, hard: PAR, last: PAR };
  const cabinet = arrangeCabinet({ ...scale, pars: { rungs } }, [trophy('rungs', 'first', 1)]);
  expect([cabinet.rows, others(cabinet)]).toEqual([[], ['rungs first', 'rungs easy']]);
});

test('of a table that new rules have split, the newest is in the grid and the rest stay in reach', () => {
  const split = [trophy('timed', 'easy', 250), trophy('timed', 'easy', 50, { version: 2 })];
  const cabinet = arrangeCabinet(scale, split);
  expect(cabinet.rows[0].places[0]).toMatchObject({ table: { version: 2 }, stars: 1 });
  expect(cabinet.others.at(-1)).toMatchObject({ table: { version: 1 }, stars: null });
});
