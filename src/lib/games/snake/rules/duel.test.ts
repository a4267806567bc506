import { describe, expect, test } from 'vitest';
import { rules } from '.';
import { drawn, pictureOf, rows } from '../testing/drawn';
import { DOWN, LEFT, RIGHT, UP } from './board';
import { advance, ticksToNextStep } from './move';
import { bodyCells } from './snake';

const newDuel = () => rules.start({ mode: 'duel', speed: 5 }, 1);

function runUntil(duel, ...phases) {
  while (!phases.includes(duel.phase)) rules.advance(duel, 1);
}

/** Plays the next round out on a drawn board. */
function playRound(duel, drawing) {
  runUntil(duel, 'playing');
  duel.field = drawn(drawing);
  runUntil(duel, 'verdict', 'over');
}

describe('crashes', () => {
  test.each([
    ['into one cell, the longer wins', '>>A.B<.', [null, 'headOn']],
    ['into one cell, whichever seat it has', '.>A.B<<', ['headOn', null]],
    ['into one cell, equals both lose', '.>A.B<.', ['headOn', 'headOn']],
    ['into one cell from the side', '>>A. ...B ...^', [null, 'headOn']],
    ['face to face, the longer wins', '.>AB<<', ['headOn', null]],
    ['face to face, equals both lose', '.>AB<.', ['headOn', 'headOn']],
    ['into a head that is moving on, the longer loses', '..... >>>AB ....^', ['snake', null]],
    ['into the other’s tail', '>A>B.', ['snake', null]],
    ['into a wall each', '>A# >B#', ['wall', 'wall']],
  ])('%s', (_, drawing, causes) => {
    const field = drawn(drawing);
    advance(field, ticksToNextStep(field));
    expect(field.snakes.map(({ crash }) => crash?.into ?? null)).toEqual(causes);
    expect(pictureOf(field)).toEqual(rows(drawing));
  });

  test('fruit just eaten counts towards a snake’s length', () => {
    const field = drawn('>A*..B<');
    field.servings = 0;
    advance(field, 60);
    expect(field.snakes.map(({ crash }) => crash?.into ?? null)).toEqual([null, 'headOn']);
  });
});

test('the board is the same for both, turned half round', () => {
  const { board, snakes, food } = newDuel().field;
  const across = (cell) => board.tiles.length - 1 - cell;
  expect(bodyCells(snakes[0]).map(across)).toEqual(bodyCells(snakes[1]));
  expect(new Set(food.map(across))).toEqual(new Set(food));
});

test('in the countdown nothing moves, and each player’s last key says which way to set off', () => {
  const duel = newDuel();
  const heads = () => duel.field.snakes.map(({ head }) => head);
  const [first, second] = heads();
  for (const action of [UP, DOWN]) rules.act(duel, { player: 0, action });
  expect(rules.act(duel, { player: 1, action: RIGHT }).problem).toEqual({ kind: 'reverse' });
  for (const action of [UP, LEFT]) rules.act(duel, { player: 1, action });
  runUntil(duel, 'playing');
  expect([heads(), duel.ticks]).toEqual([[first, second], 0]);
  rules.advance(duel, 1);
  expect(heads()).toEqual([first + duel.field.board.width, second - 1]);
});

const WON_BY = { 0: '>A. >B#', 1: '>A# >B.', null: '>A# >B#' };

test('the first to three rounds wins, and a drawn round counts for neither', () => {
  const duel = newDuel();
  const winners = [0, 1, null, 0, null, 1, 1];
  for (const winner of winners) {
    expect(rules.outcome(duel)).toBeNull();
    playRound(duel, WON_BY[winner]);
  }
  expect([duel.winners, duel.round]).toEqual([winners, 7]);
  expect(rules.outcome(duel).players).toEqual([
    { result: 'lost', score: 2 },
    { result: 'won', score: 3 },
  ]);
});

test.each([
  [[], 'drawn'],
  [[0], 'won'],
  [[0, 1, 1], 'lost'],
])('given up after rounds won by %j, the first player has %s', (winners, result) => {
  const duel = newDuel();
  for (const winner of winners) playRound(duel, WON_BY[winner]);
  rules.act(duel, 'giveUp');
  expect(rules.outcome(duel).result).toBe(result);
});

test('a duel takes no key without a player, and a run alone none with one', () => {
  const alone = rules.start({ mode: 'daily', day: '2026-12-25' }, 1);
  expect(rules.act(newDuel(), UP).problem).toEqual({ kind: 'notNow' });
  expect(rules.act(alone, { player: 0, action: UP }).problem).toEqual({ kind: 'notNow' });
});
