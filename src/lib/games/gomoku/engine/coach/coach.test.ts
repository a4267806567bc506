import { describe, expect, test } from 'vitest';
import { createEngine } from '../in-node';
import { advantageOf, forcedWinOf } from './game-review';
import { findHint } from './hint';
import { findLine } from './line';
import { afterMove, emptyPosition } from '../position';
import { isMuchWorse, Reviewer } from './review';
import { SCORE_PER_LOGIT } from '../shared/score';
import { makesFive, points, stones } from '../../testing/positions';

const GLANCE = { nodes: 10_000 };
const engine = createEngine({ tableBits: 16 });

function endsInFive(start, line) {
  const last = line.slice(0, -1).reduce(afterMove, start);
  return makesFive(last, line.at(-1), last.toMove) && last.toMove;
}

describe('the best lines', () => {
  test('the next best starts elsewhere', () => {
    const position = stones('h8 i9', 'h9', 'white');
    const best = findLine(engine, position, [], GLANCE);
    const next = findLine(engine, position, best.moves.slice(0, 1), GLANCE);
    expect(next.moves[0]).not.toBe(best.moves[0]);
    expect(best).toMatchObject({ forcedWin: null, moves: { length: 7 } });
  });

  test('a forced win is counted and runs to its five, and a forced move has no second', () => {
    const position = stones('e8 f8 g8 h9 h10', 'd8 a1 a2 a3 o1');
    const { forcedWin, moves } = findLine(engine, position, [], GLANCE);
    expect([forcedWin, endsInFive(position, moves)]).toEqual([
      { winner: 'black', moves: 3 },
      'black',
    ]);
    expect(findLine(engine, stones('c8 k3', 'd8 e8 f8 g8'), points('h8'), GLANCE)).toBeNull();
  });
});

describe('a hint', () => {
  test.each([
    [{ kind: 'wins' }, 'h4', stones('d4 e4 f4 g4', 'c4 a1 a3 a5')],
    [{ kind: 'blocks-four' }, 'h8', stones('c8 k3 m4 a1', 'd8 e8 f8 g8')],
    [{ kind: 'forced-win', moves: 2 }, 'g8 k8', stones('h8 i8 j8', 'a1 a3 o1')],
    [{ kind: 'forced-win', moves: 3 }, 'h8', stones('e8 f8 g8 h9 h10', 'd8 a1 a2 a3 o1')],
    [{ kind: 'blocks-three' }, 'g8 k8', stones('h9 i7 h7', 'h8 i8 j8')],
    [{ kind: 'holds-longest', moves: 2 }, null, stones('a1 a15 o1 o15', 'd4 e4 f4 j10 j11 j12')],
    [{ kind: 'builds' }, null, stones('h8', 'h9')],
  ])('says %o', (reason, moves, position) => {
    const hint = findHint(engine, position, GLANCE);
    expect(hint.reason).toEqual(reason);
    if (moves) expect(points(moves)).toContain(hint.point);
  });

  test('counts every move of a win by two four-threes that no stone stops at once', () => {
    const black = 'm4 l4 l3 g4 h6 k5 i3 k10 l8 l9 m9';
    const position = stones(black, 'i4 j9 i5 h9 h8 j6 m5 f7 m3 h7', 'white');
    expect(findHint(engine, position, GLANCE).reason).toEqual({ kind: 'forced-win', moves: 4 });
  });
});

describe('a review', () => {
  function review(position, move) {
    const reviewed = new Reviewer(engine, GLANCE).review(position, points(move)[0]);
    return {
      fault: reviewed.fault,
      advantage: advantageOf(reviewed),
      forcedWin: forcedWinOf(reviewed),
    };
  }

  test('marks a missed win, and shows it', () => {
    const position = stones('h8 i8 j8', 'c3 c4 c5');
    const { fault, forcedWin, advantage } = review(position, 'o15');
    expect(fault.kind).toBe('missed-win');
    expect(endsInFive(position, fault.betterLine)).toBe('black');
    expect([forcedWin, advantage]).toEqual([{ winner: 'white', moves: 2 }, -1]);
  });

  test('shows a missed win of several threats to its five', () => {
    const position = stones('e8 f8 g8 h9 h10', 'd8 c3 c4 c5 o1');
    const { betterLine } = review(position, 'o15').fault;
    expect([betterLine.length, endsInFive(position, betterLine)]).toEqual([5, 'black']);
  });

  test('does not blame a slower win', () => {
    const { fault, forcedWin } = review(stones('h8 i8 j8 b2 c2 d2', 'a2 o1 o15 a15'), 'e2');
    expect([fault, forcedWin.winner]).toEqual([null, 'black']);
  });

  test('blames passing over a five, though the win remains', () => {
    const { fault, forcedWin } = review(stones('h8 i8 j8 k8', 'a1 a15 o1 o15'), 'c3');
    expect([fault.kind, fault.betterLine.length, forcedWin.winner]).toEqual([
      'missed-win',
      1,
      'black',
    ]);
  });

  test('marks the move that loses, and offers a defence', () => {
    const { fault } = review(stones('h9 i7 h7', 'h8 i8 j8'), 'a1');
    expect(fault.kind).toBe('losing-move');
    expect(points('g8 k8')).toContain(fault.betterLine[0]);
  });

  test.each([
    ['five', 'h8', stones('c8 e9 f7 g9', 'd8 e8 f8 g8')],
    ['open-four', 'g8 k8', stones('h9 i7 h7', 'h8 i8 j8')],
    ['double-four', 'h8', stones('d8 h12 g9 f9 g10 i10', 'e8 f8 g8 h9 h10 h11')],
    ['four-three', 'h8', stones('d8 g9 i10 m3 a1', 'e8 f8 g8 h9 h10')],
    ['trap', 'g7', stones('c3 h9 h10 i8 j8', 'd4 e5 f6 a15', 'black', 'renju')],
  ])('names the %s that a move allows, and shows it to its five', (kind, starts, position) => {
    const { attack } = review(position, 'o15').fault;
    expect(attack.kind).toBe(kind);
    expect(points(starts)).toContain(attack.line[0]);
    expect(endsInFive(afterMove(position, points('o15')[0]), attack.line)).toBe('white');
  });

  test('does not blame a move in a game that is lost already', () => {
    expect(review(stones('a1 a15 o1 o15', 'd4 e4 f4 j10 j11 j12'), 'h1').fault).toBeNull();
  });

  test('gives the five to its player', () => {
    expect(review(stones('a1 a3 a5 c4 o1', 'd4 e4 f4 g4', 'white'), 'h4')).toEqual({
      advantage: -1,
      forcedWin: { winner: 'white', moves: 0 },
      fault: null,
    });
  });

  test("gives the advantage from Black's side, whoever moved", () => {
    const start = emptyPosition(15, 'freestyle');
    expect(review(start, 'h8').advantage).toBeGreaterThan(0);
    expect(review(stones('h8', '', 'white'), 'a1').advantage).toBeGreaterThan(0.5);
  });
});

test.each([
  [0.7, 0.45, true],
  [0.7, 0.55, false],
  [0.3, 0.18, false],
  [0.18, 0.04, true],
  [0.04, 0.01, false],
])('a fall in the chance to win from %f to %f is a mistake: %s', (best, played, expected) => {
  const outlook = (chance) => ({
    score: SCORE_PER_LOGIT * Math.log(chance / (1 - chance)),
    line: [],
  });
  expect(isMuchWorse(outlook(played), outlook(best))).toBe(expected);
});
