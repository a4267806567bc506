import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { PASS } from './board';
import { emptyTranscript, toMove } from './game';
import { actor, rules, type Action, type State } from './index';
import type { RuleSet } from './lines';
import { parsePoint, pointName } from './notation';
import { openingOf } from './openings';
import type { Options } from './options';

const at = (name: string) => parsePoint(15, name) ?? -1;
const points = (names: string) => (names.match(/\S+/g) ?? []).map(at);
const options = (more: Partial<Options> = {}): Options => ({
  ...emptyTranscript(15, 'freestyle'),
  computer: null,
  ...more,
});
const start = (more?: Partial<Options>) => rules.start(options(more), 0);

function play(state: State, moves: string) {
  for (const point of points(moves))
    expect(rules.act(state, { type: 'place', point }).ok).toBe(true);
  return state;
}

/** Sets up a square board from a drawing: X is black, O is white. */
function drawn(rule: RuleSet, drawing: string) {
  const cells = drawing.match(/\S/g) ?? [];
  const where = (mark: string) => cells.flatMap((cell, point) => (cell === mark ? [point] : []));
  return { rule, size: Math.sqrt(cells.length), setup: { black: where('X'), white: where('O') } };
}

test('points are named from the bottom left, with a column i', () => {
  expect([0, 112, 218, 224].map((point) => pointName(15, point))).toEqual([
    'a15',
    'h8',
    'i1',
    'o1',
  ]);
  expect(['H8', 'p1', 'a0', 'a16', '8h'].map((name) => parsePoint(15, name))).toEqual([
    112,
    null,
    null,
    null,
    null,
  ]);
});

describe('winning', () => {
  test.each(['a1 b1 d1 e1 c1', 'o11 o12 o13 o14 o15', 'k5 l4 m3 n2 o1', 'a11 b12 c13 d14 e15'])(
    '%s is five in a row',
    (line) => {
      const black = line.split(' ');
      const state = play(
        start(),
        black.flatMap((move, turn) => (turn ? [`h${turn * 2}`, move] : move)).join(' '),
      );
      expect(state.ending).toMatchObject({ kind: 'five', winner: 'black' });
      expect(rules.outcome(state)).toMatchObject({ result: 'won', aided: false });
    },
  );

  test('a line does not wrap round the edge', () => {
    expect(play(start(), 'm8 a1 n8 a3 o8 a5 a7 c1 b7').ending).toBeNull();
  });

  test.each([
    ['freestyle', 'black', 'five'],
    ['freestyle', 'white', 'five'],
    ['standard', 'black', 'goes on'],
    ['standard', 'white', 'goes on'],
    ['renju', 'black', 'forbidden'],
    ['renju', 'white', 'five'],
  ] as const)('six in a row in %s by %s: %s', (rule, first, expected) => {
    const state = start({
      rule,
      first,
      setup: { black: [], white: [], [first]: points('e8 f8 g8 i8 j8') },
    });
    const result = rules.act(state, { type: 'place', point: at('h8') });
    expect(result.ok ? (state.ending?.kind ?? 'goes on') : result.problem.kind).toBe(expected);
  });
});

describe('drawing', () => {
  test('a full board is a draw', () => {
    const state = start(
      drawn(
        'freestyle',
        `
      X X O O X
      O O X X O
      X X O O X
      O O X X O
      X X O O .`,
      ),
    );
    rules.act(state, { type: 'place', point: 24 });
    expect(state.ending).toEqual({ kind: 'full', winner: null });
    expect(rules.outcome(state)?.result).toBe('drawn');
  });

  test('so is a board where Black has only forbidden points', () => {
    const state = start({
      first: 'white',
      ...drawn(
        'renju',
        `
      X X . X X X
      O O X X O O
      X X O O X X
      O O X X O O
      X X O O X X
      O O X X O .`,
      ),
    });
    rules.act(state, { type: 'place', point: 35 });
    expect(state.ending).toEqual({ kind: 'noLegalPoint', winner: null });
  });
});

describe('undo', () => {
  test('takes back one move between two people, through the moves that play began with', () => {
    const state = play(start({ moves: points('h8 h9') }), 'i8');
    for (const left of ['h8 h9', 'h8', '']) {
      rules.act(state, { type: 'undo' });
      expect(state.moves).toEqual(points(left));
    }
    expect(state.stones).toEqual(start().stones);
    expect(rules.act(state, { type: 'undo' })).toEqual({
      ok: false,
      problem: { kind: 'nothingToUndo' },
    });
  });

  test.each([
    ['white', 'h8 h9 i8 i9', 'h8 h9'],
    ['white', 'h8 h9 i8', 'h8 h9'],
    ['black', 'h8 h9 i8', 'h8'],
    ['black', 'h8', 'h8'],
  ] as const)("goes back to the player's turn: computer %s after %s", (colour, moves, left) => {
    const state = play(start({ computer: { level: 'easy', colour } }), moves);
    rules.act(state, { type: 'undo' });
    expect(state.moves).toEqual(points(left));
    expect(toMove(state)).not.toBe(colour);
  });
});

describe('the outcome', () => {
  const computer = { level: 'hard', colour: 'black' } as const;

  test('a win over the computer scores 1000, less 4 a stone', () => {
    const state = play(start({ computer }), 'a1 h8 a3 i8 a5 j8 a7 k8 a9 l8');
    expect(rules.outcome(state)).toMatchObject({ result: 'won', score: 980 });
  });

  test.each([{ type: 'undo' }, { type: 'hint', point: 0 }] as const)('$type marks it', (action) => {
    const state = play(start({ computer }), 'h8 h9 i8');
    rules.act(state, action);
    rules.act(state, rules.giveUp);
    expect(rules.outcome(state)).toMatchObject({ result: 'lost', score: 0, aided: true });
  });

  test("giving up on the computer's turn is still the player's loss", () => {
    const state = start({ computer });
    rules.act(state, rules.giveUp);
    expect(state.ending).toEqual({ kind: 'resigned', winner: 'black' });
  });

  test('of two people, the one to move resigns, and the result is as Black sees it', () => {
    const state = play(start(), 'h8');
    rules.act(state, rules.giveUp);
    expect(rules.outcome(state)?.result).toBe('won');
  });
});

/** Acts out words such as `h8 pass black undo`, and gives those that were refused. */
function perform(state: State, words: string) {
  const actionOf = (word): Action => {
    if (/\d/.test(word)) return { type: 'place', point: at(word) };
    return /black|white|twoMore/.test(word) ? { type: 'choose', choice: word } : { type: word };
  };
  return words.split(' ').filter((word) => !rules.act(state, actionOf(word)).ok);
}

describe('Swap2', () => {
  test.each([
    ['h8 a1 i8 white a3', 'won'],
    ['h8 a1 i8 black a3', 'lost'],
    ['h8 a1 i8 twoMore a3 j8 black', 'won'],
    ['h8 a1 i8 twoMore a3 j8 white', 'lost'],
  ])('after %s, a five of Black’s is %s by the player who opened', (opening, result) => {
    const rest = `${opening.includes('j8') ? '' : 'j8 '}a5 k8 a7 l8`;
    for (const computer of [null, { level: 'easy', colour: 'white' } as const]) {
      const state = start({ opening: 'swap2', computer });
      expect(perform(state, `${opening} ${rest}`)).toEqual([]);
      expect(rules.outcome(state)).toMatchObject({ result, aided: false });
    }
  });

  test('each step takes only its own actions', () => {
    const state = start({ opening: 'swap2', rule: 'standard' });
    const words = 'black h8 a1 i8 b2 pass twoMore white a3 j8 c3 twoMore white a5';
    expect(perform(state, words)).toEqual(['black', 'b2', 'pass', 'white', 'c3', 'twoMore']);
  });

  test('undo takes back stones of the step under way, and never a choice', () => {
    const state = start({ opening: 'swap2' });
    expect(perform(state, 'h8 undo h8 a1 i8 black a3 undo')).toEqual([]);
    expect(perform(state, 'undo')).toEqual(['undo']);
    expect(state.moves).toEqual(points('h8 a1 i8'));
  });

  test('the player who must choose is the one who gives up', () => {
    const state = start({ opening: 'swap2' });
    perform(state, 'h8 a1 i8 twoMore a3 j8 resign');
    expect(rules.outcome(state)?.result).toBe('lost');
  });
});

describe('passing', () => {
  test.each([
    ['freestyle', 'h8 h9 i7 pass', ['pass']],
    ['renju', 'h8 h9 pass', ['pass']],
    ['renju', 'h8 h9 i7 pass', []],
    ['standard', 'h8 h9 i7 pass', []],
  ] as const)('%s: %s', (rule, words, refused) => {
    expect(perform(start({ rule }), words)).toEqual(refused);
  });

  test('a pass can be taken back, and two in a row draw', () => {
    const state = start({ rule: 'renju' });
    perform(state, 'h8 h9 i7 pass undo pass g9');
    expect([state.moves[3], state.stones[at('g9')]]).toEqual([PASS, 'black']);
    perform(state, 'pass pass');
    expect(state.ending).toEqual({ kind: 'passed', winner: null });
  });
});

describe('clocks', () => {
  const timeControl = { start: 10, increment: 2 };

  test('only the player to move spends time, a move adds the increment, and no time left loses', () => {
    const state = start({ timeControl });
    rules.advance(state, 60);
    play(state, 'h8');
    expect(rules.advance(state, 599)).toEqual([]);
    expect(state.clock?.left).toEqual({ black: 660, white: 1 });
    expect(rules.advance(state, 500)).toEqual([{ type: 'ended' }]);
    expect(rules.outcome(state)).toMatchObject({ result: 'won', ticks: 660 });
  });

  test('three opening stones are one turn, and each player keeps their time through a swap', () => {
    const state = start({ timeControl, opening: 'swap2' });
    rules.advance(state, 300);
    perform(state, 'h8 a1 i8 black');
    expect([actor(state), state.clock?.left]).toEqual(['white', { black: 720, white: 420 }]);
  });
});

describe('Renju’s openings', () => {
  const opening = (moves: string) => openingOf(options({ moves: points(moves) }));

  test.each([
    ['h8 h9 i9', 'D4'],
    ['h8 i8 g7', 'D9'],
    ['h8 h9 h6 i10', 'D11'],
    ['h8 i9 i7', 'I7'],
    ['h8 g7 j10', 'I13'],
    ['h8 h9', null],
    ['h8 h10 i9', null],
    ['h8 h9 h11', null],
    ['g8 h9 i9', null],
  ])('%s is %s', (moves, name) => expect(opening(moves)).toBe(name));

  test('every third move within two lines of the centre makes one of 26', () => {
    const square = [...'fghij'].flatMap((column) => [6, 7, 8, 9, 10].map((row) => column + row));
    const found = 'g7 g8 g9 h7 h9 i7 i8 i9'
      .split(' ')
      .flatMap((second) =>
        square
          .filter((third) => !['h8', second].includes(third))
          .map((third) => opening(`h8 ${second} ${third}`)),
      );
    expect(found).not.toContain(null);
    expect(new Set(found).size).toBe(26);
  });
});

test.each<Partial<Options>>([
  { size: 1e9 },
  { moves: [7, 7] },
  { moves: [225] },
  { setup: { black: [3], white: [3] } },
  { setup: { black: [399], white: [] } },
  { rule: 'renju', moves: points('f8 a1 g8 a3 h6 a5 h7 a7 h8') },
])('options with %j are refused', (more) => {
  expect(v.is(rules.options, options())).toBe(true);
  expect(v.is(rules.options, options(more))).toBe(false);
});
