import { expect, test } from 'vitest';
import { opponentPlan } from '../bot/opponent';
import { parseBoard } from '../testing/drawn-board';
import { rules } from '.';
import { countPairs, positionKey } from './board';
import { hasMoves, moves } from './moves';

function begin(duel) {
  rules.act(duel, { type: 'begin' });
  rules.advance(duel, 90);
  return duel;
}

const started = (options = { mode: 'friend' }) => begin(rules.start(options, 3));
const boardOf = (duel, player) => duel.sides[player].state.board;

function pair(duel, player) {
  const [[a, b]] = moves(boardOf(duel, player));
  return rules.act(duel, { player, action: { type: 'match', a, b } });
}

function winRound(duel, player) {
  if (duel.phase === 'briefing') begin(duel);
  while (duel.phase === 'playing') pair(duel, player);
}

test('nobody can move until the count has run down', () => {
  const duel = rules.start({ mode: 'friend' }, 3);
  rules.act(duel, { type: 'begin' });
  rules.advance(duel, 89);
  expect(pair(duel, 0).problem).toEqual({ kind: 'notNow' });
  rules.advance(duel, 1);
  expect(pair(duel, 0).ok).toBe(true);
});

test('both get the same deal, a new one each round, and play on boards of their own', () => {
  const duel = started();
  const keys = () => [0, 1].map((player) => positionKey(boardOf(duel, player)));
  const [first, twin] = keys();
  pair(duel, 1);
  expect([twin, keys()[0], countPairs(boardOf(duel, 1))]).toEqual([first, first, 23]);
  winRound(duel, 1);
  expect(keys()[0]).toBe(keys()[1]);
  expect(keys()[0]).not.toBe(first);
});

test('every fifth pair of a chain freezes a third of the other side for four seconds, and leaves a move', () => {
  const duel = started();
  const frozen = Array.from({ length: 5 }, () => pair(duel, 0).value.at(-1).type === 'frozen');
  expect(frozen).toEqual([false, false, false, false, true]);
  const other = boardOf(duel, 1);
  rules.advance(duel, 239);
  expect([boardOf(duel, 0).specials.size, other.specials.size, hasMoves(other)]).toEqual([
    0,
    15,
    true,
  ]);
  rules.advance(duel, 1);
  expect(other.specials.size).toBe(0);
});

test('frost that would leave no move melts, and the tiles stay where they are', () => {
  const duel = started();
  const board = parseBoard(`
    A A B B
    C D D C`);
  for (const cell of board.slots.slice(3)) board.specials.set(cell, { name: 'ice', count: 1 });
  Object.assign(duel.sides[0], { frost: 100, state: { ...duel.sides[0].state, board } });
  const before = board.slots.map((cell) => board.cells[cell]);
  expect(pair(duel, 0).value.map(({ event }) => event.type)).toEqual(['matched']);
  expect([duel.sides[0].frost, board.specials.size]).toEqual([0, 0]);
  expect(board.slots.slice(2).map((cell) => board.cells[cell])).toEqual(before.slice(2));
});

test('a round is won by the pairs that the other side had left', () => {
  const duel = started();
  for (let made = 0; made < 3; made++) pair(duel, 0);
  winRound(duel, 1);
  expect(duel.margin).toBe(21);
});

test('two rounds win', () => {
  const duel = started();
  for (const player of [1, 0]) winRound(duel, player);
  expect(rules.outcome(duel)).toBeNull();
  winRound(duel, 1);
  expect(rules.outcome(duel).players).toEqual([
    { result: 'lost', score: 1 },
    { result: 'won', score: 2 },
  ]);
});

test.each([
  [{ mode: 'duel', level: 'easy' }, [0], 'lost'],
  [{ mode: 'friend' }, [0], 'won'],
  [{ mode: 'friend' }, [0, 1], 'drawn'],
])(
  '%o, given up after rounds won by %j, is %s for the first player',
  (options, winners, result) => {
    const duel = started(options);
    for (const player of winners) winRound(duel, player);
    rules.act(duel, rules.giveUp);
    expect(rules.outcome(duel).result).toBe(result);
  },
);

test('a bot keeps to its plan however often it is asked, so a pause does not hold it back', () => {
  const duel = started({ mode: 'duel', level: 'normal' });
  const plan = opponentPlan(duel, 3);
  rules.advance(duel, 30);
  expect(opponentPlan(duel, 3)).toEqual({ pair: plan.pair, ticks: plan.ticks - 30 });
});

test('each bot takes a round sooner than the one before', () => {
  const seconds = ['easy', 'normal', 'hard'].map((level) => {
    const duel = started({ mode: 'duel', level });
    for (let plan; (plan = opponentPlan(duel, 3));) {
      rules.advance(duel, plan.ticks);
      const [a, b] = plan.pair;
      expect(rules.act(duel, { player: 1, action: { type: 'match', a, b } }).ok).toBe(true);
    }
    return duel.ticks / 60;
  });
  expect(seconds[0]).toBeGreaterThan(1.3 * seconds[1]);
  expect(seconds[1]).toBeGreaterThan(1.3 * seconds[2]);
});
