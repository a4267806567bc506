import { describe, expect, test } from 'vitest';
import { drawField, parseField, scene } from '../testing/scenes';
import { attackOf } from './attack';
import { rowsOfAttacks } from './garbage';
import { rules } from './index';
import { receive } from './variants/battle';

describe('the attack table', () => {
  const plain = { lines: 1, spin: 'plain', perfect: false, combo: 0, backToBack: false };

  test.each([
    ['a single', {}, 0],
    ['a double', { lines: 2 }, 1],
    ['a triple', { lines: 3 }, 2],
    ['a quad', { lines: 4 }, 4],
    ['a T-spin that clears nothing', { lines: 0, spin: 'spin' }, 0],
    ['a mini single', { spin: 'mini' }, 0],
    ['a mini double', { lines: 2, spin: 'mini' }, 1],
    ['a T-spin single', { spin: 'spin' }, 2],
    ['a T-spin double', { lines: 2, spin: 'spin' }, 4],
    ['a T-spin triple', { lines: 3, spin: 'spin' }, 6],
    ['a quad, back-to-back', { lines: 4, backToBack: true }, 5],
    ['a perfect clear by a double', { lines: 2, perfect: true }, 11],
    ['all at once', { lines: 3, spin: 'spin', backToBack: true, combo: 5, perfect: true }, 19],
  ])('%s', (_, clear, rows) => expect(attackOf({ ...plain, ...clear })).toBe(rows));

  test('a combo', () => {
    const attacks = Array.from({ length: 15 }, (_, combo) => attackOf({ ...plain, combo }));
    expect(attacks).toEqual([0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
  });
});

const friend = { mode: 'friend' };
const QUAD = '#......... #########I #########I #########I #########I';
const drop = (match, player) => rules.act(match, { player, action: { type: 'drop' } });
const coming = ({ sides }) => sides.map(({ garbage }) => rowsOfAttacks(garbage.incoming));

function withQuadReady() {
  const match = rules.start(friend, 1);
  match.sides[0] = scene(QUAD, friend);
  return match;
}

function loseRound(match, player) {
  while (match.phase === 'playing') drop(match, player);
  if (match.phase === 'verdict') rules.advance(match, 210);
}

describe('garbage', () => {
  test('it waits half a second, and then rises with one hole under a piece that clears nothing', () => {
    const match = withQuadReady();
    drop(match, 0);
    drop(match, 1);
    expect(coming(match)).toEqual([0, 4]);
    rules.advance(match, 30);
    drop(match, 1);
    const bottom = drawField(match.sides[1].field).slice(-4);
    expect(bottom).toEqual(Array(4).fill(expect.stringMatching(/^#*\.#*$/)));
    expect([new Set(bottom).size, coming(match)]).toEqual([1, [0, 0]]);
  });

  test.each([
    [3, [0, 1]],
    [4, [0, 0]],
    [6, [2, 0]],
  ])('a quad against %i rows leaves %j coming, and lets none in', (rows, left) => {
    const match = withQuadReady();
    receive(match.sides[0], rows);
    match.sides[0].ticks += 60;
    drop(match, 0);
    expect([coming(match), drawField(match.sides[0].field)]).toEqual([left, ['#.........']]);
  });

  test('eight rows rise at most with one piece', () => {
    const match = rules.start(friend, 1);
    receive(match.sides[0], 11);
    rules.advance(match, 30);
    drop(match, 0);
    expect([match.sides[0].garbage.raised, coming(match)]).toEqual([8, [3, 0]]);
  });

  test('it changes nobody’s pieces', () => {
    const match = rules.start(friend, 1);
    receive(match.sides[0], 1);
    rules.advance(match, 30);
    for (let piece = 0; piece < 14; piece++) drop(match, piece % 2);
    expect(match.sides[0].queue).toEqual(match.sides[1].queue);
  });
});

describe('rounds', () => {
  test('two win the match, and each is dealt anew with the players’ handling', () => {
    const match = rules.start(friend, 1);
    const handling = { delay: 4, rate: 0, softDrop: 0 };
    const first = match.sides[0].queue.next;
    rules.act(match, { player: 1, action: { type: 'handling', handling } });
    loseRound(match, 0);
    expect(match).toMatchObject({
      phase: 'playing',
      round: 2,
      sides: [{ ticks: 0 }, { handling }],
    });
    expect(match.sides[0].queue.next).not.toEqual(first);
    loseRound(match, 1);
    expect(rules.outcome(match)).toBeNull();
    loseRound(match, 0);
    expect(rules.outcome(match).players).toEqual([
      { result: 'lost', score: 1 },
      { result: 'won', score: 2 },
    ]);
  });

  test('topping out on the same tick draws the round', () => {
    const match = rules.start(friend, 1);
    for (const side of match.sides) side.field = parseField('.########. '.repeat(20));
    for (const side of match.sides) side.falling.piece = { ...side.falling.piece, y: 20 };
    rules.advance(match, 150);
    expect([match.winners, rules.outcome(match)]).toEqual([[null], null]);
  });

  test('nobody moves between rounds', () => {
    const match = rules.start(friend, 1);
    while (match.phase === 'playing') drop(match, 0);
    rules.advance(match, 209);
    expect(drop(match, 1).problem).toEqual({ kind: 'notNow' });
  });

  test('giving up loses to a bot, even from ahead', () => {
    const match = rules.start({ mode: 'versus', strength: 'easy' }, 1);
    loseRound(match, 1);
    rules.act(match, rules.giveUp);
    expect(rules.outcome(match)).toMatchObject({ result: 'lost', score: 1 });
  });
});
