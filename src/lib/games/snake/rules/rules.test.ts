import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { MAX_TICKS } from '$lib/core/run';
import { rules } from '.';
import { cellsWith, DOWN, LEFT, pointOf, RIGHT, UP } from './board';
import { stepTowards } from '../bot';
import { tourStep } from '../testing/tour';
import { foodNeeded } from './food';
import { survey } from './loops';
import { GRACE_TICKS, stepTicks } from './move';
import { STANDARD_FIELD } from './options';
import { bodyCells } from './snake';

const classic = { mode: 'classic', speed: 5, ...STANDARD_FIELD };
const head = (state) => pointOf(state.board, state.snakes[0].head);
const go = (state, ...directions) => directions.flatMap((way) => stepTowards(state, way));
const kinds = (events) => events.map(({ kind }) => kind);

/** A snake of four cells with its head at (4, 7), heading right, and its food out of the way. */
function open(changes = {}) {
  return Object.assign(rules.start({ ...classic, ...changes }, 1), { food: [0] });
}

function inMaze(drawing, quota = 0) {
  const maze = { title: '', quota, rows: drawing.trim().split(/\s+/) };
  return rules.start(v.parse(rules.options, { mode: 'maze', speed: 5, maze }), 1);
}

describe('the first key', () => {
  test('nothing moves, and no time counts, before it', () => {
    const state = open();
    rules.advance(state, 600);
    expect(state).toEqual(open());
  });

  test('moves the snake on the very next tick', () => {
    const state = open();
    rules.act(state, RIGHT);
    rules.advance(state, 1);
    expect(head(state)).toEqual({ x: 5, y: 7 });
  });

  test('is refused where it would kill', () => {
    expect(rules.act(open(), LEFT).problem).toEqual({ kind: 'reverse' });
    expect(rules.act(inMaze('#### #S.E ####'), UP).problem).toEqual({ kind: 'blocked' });
  });

  test('may lead any open way out of a burrow', () => {
    const state = inMaze('####### E.S...# #######');
    expect(state.snakes[0].heading).toBe(RIGHT);
    expect(kinds(go(state, LEFT, LEFT))).toEqual(['escaped']);
  });
});

describe('turning', () => {
  test('the snake cannot reverse', () => {
    const state = open();
    go(state, RIGHT);
    expect(rules.act(state, LEFT).problem).toEqual({ kind: 'reverse' });
  });

  test('two keys within one step make a U-turn', () => {
    const state = open();
    go(state, RIGHT);
    rules.act(state, UP);
    rules.act(state, LEFT);
    rules.advance(state, 3 * stepTicks(state));
    expect([head(state), state.ending]).toEqual([{ x: 3, y: 6 }, null]);
  });

  test('three turns queue, each checked against the last one queued', () => {
    const state = open();
    go(state, RIGHT);
    const answers = [UP, UP, DOWN, LEFT, UP, RIGHT].map(
      (way) => rules.act(state, way).problem?.kind,
    );
    expect(answers).toEqual([undefined, 'sameWay', 'reverse', undefined, undefined, 'queueFull']);
    expect(state.snakes[0].turns).toEqual([UP, LEFT, UP]);
  });

  test('no burst of keys kills a short snake in the open', () => {
    const keys = fc.array(fc.constantFrom(UP, RIGHT, DOWN, LEFT), { maxLength: 12 });
    const survives = fc.property(keys, (burst) => {
      const state = open();
      go(state, RIGHT, RIGHT, RIGHT);
      for (const way of burst) rules.act(state, way);
      rules.advance(state, 4 * stepTicks(state));
      expect(state.ending).toBeNull();
    });
    fc.assert(survives, { seed: 1 });
  });
});

describe('dying', () => {
  test('a wall kills, and the ending says where', () => {
    const state = open();
    rules.act(state, UP);
    expect(rules.advance(state, 600)).toEqual([
      { kind: 'crashed', into: 'wall', cell: -1, direction: UP },
    ]);
    expect(head(state)).toEqual({ x: 4, y: 0 });
    expect(rules.outcome(state)).toMatchObject({ result: 'lost', ticks: 1 + 7 * 9 + GRACE_TICKS });
    expect(rules.act(state, LEFT).problem).toEqual({ kind: 'over' });
  });

  test('a turn made just too late still saves the snake', () => {
    const state = open();
    go(state, ...Array(7).fill(UP));
    rules.advance(state, stepTicks(state) + GRACE_TICKS - 1);
    rules.act(state, RIGHT);
    rules.advance(state, 1);
    expect([head(state), state.ending]).toEqual([{ x: 5, y: 0 }, null]);
  });

  test('following the tail is legal', () => {
    const state = open();
    go(state, UP, LEFT, DOWN, RIGHT, UP, LEFT, DOWN, RIGHT);
    expect([head(state), state.ending]).toEqual([{ x: 4, y: 7 }, null]);
  });

  test('following the tail kills a snake that is growing', () => {
    const state = open();
    state.food = [7 * 20 + 3];
    const tail = 7 * 20 + 4;
    go(state, UP, LEFT, DOWN, RIGHT);
    expect(state.ending).toEqual({ kind: 'crashed', into: 'self', cell: tail, direction: RIGHT });
  });

  test('open edges lead to the far side, for a whole day if need be', () => {
    const state = open({ mode: 'wrap' });
    go(state, ...Array(8).fill(UP));
    expect(head(state)).toEqual({ x: 4, y: 14 });
    expect(rules.advance(state, MAX_TICKS)).toEqual([]);
  });
});

describe('food', () => {
  test.each([1, 5, 10])('at speed %i it scores ten times the speed, and adds a cell', (speed) => {
    const state = open({ speed });
    state.food = [state.snakes[0].head + 1];
    go(state, RIGHT);
    rules.act(state, 'giveUp');
    expect(rules.outcome(state)).toMatchObject({ score: 10 * speed, stats: { length: 5 } });
  });

  test.each([
    { ...classic },
    { ...classic, width: 8, height: 8, food: 10 },
    { ...classic, mode: 'wrap', width: 9, height: 10, food: 3 },
  ])('a bot fills a $mode board of $width×$height, with food always on free cells', (options) => {
    const state = rules.start(options, 7);
    const cells = options.width * options.height;
    while (!state.ending) {
      if (!kinds(stepTowards(state, tourStep(state))).includes('ate')) continue;
      const taken = [...bodyCells(state.snakes[0]), ...state.food];
      expect(new Set(taken).size).toBe(taken.length);
      expect(state.food.length > 0 || state.snakes[0].length === cells).toBe(true);
    }
    expect(state.ending).toEqual({ kind: 'filled' });
    expect(rules.outcome(state)).toMatchObject({ result: 'won', stats: { length: cells } });
  });

  test('every free cell of a daily board lies on one loop, and the boards vary', () => {
    const boards = new Set();
    for (let seed = 0; seed < 400; seed++) {
      const {
        board,
        snakes: [snake],
      } = rules.start({ mode: 'daily', day: '2026-12-25' }, seed);
      const sizes = survey(board, snake.head).loops.map((cells) => cells.length);
      expect(sizes).toEqual([cellsWith(board, '.').length]);
      boards.add(board.tiles + board.wraps);
    }
    expect(boards.size).toBeGreaterThan(100);
  });
});

describe('mazes', () => {
  const ring = '###### #S...E #.##.# #....# ######';

  test('the exit is a wall until the quota is eaten', () => {
    const state = inMaze(ring, 2);
    state.food = [];
    go(state, RIGHT, RIGHT, RIGHT, RIGHT);
    expect(state.ending).toMatchObject({ into: 'closedExit' });
  });

  test('the last of the quota opens the exit, and no more food comes', () => {
    const state = inMaze(ring, 2);
    state.food = [8, 9];
    expect(kinds(go(state, RIGHT, RIGHT))).toEqual(['ate', 'ate', 'exitOpened']);
    expect([state.food, foodNeeded(state)]).toEqual([[], 0]);
    expect(kinds(go(state, RIGHT, RIGHT))).toEqual(['escaped']);
    expect(rules.outcome(state)).toMatchObject({ result: 'won', ticks: 28 });
  });

  test('a portal keeps the direction, and the body follows through it', () => {
    const state = inMaze('######## #S.1#### ######## #1.....E ########');
    expect(kinds(go(state, RIGHT, RIGHT, RIGHT))).toEqual(['teleported']);
    expect(bodyCells(state.snakes[0])).toEqual([9, 10, 26, 27]);
  });
});

describe('options and tables', () => {
  test.each([
    [classic, { mode: 'classic', level: 'normal', by: 'score' }],
    [
      { ...classic, mode: 'wrap', speed: 8 },
      { mode: 'wrap', level: 'hard', by: 'score' },
    ],
    [
      { ...classic, food: 3 },
      { mode: 'classic', level: 'custom-20x15-5-3', by: 'score' },
    ],
    [
      { mode: 'daily', day: '2026-12-25' },
      { mode: 'daily', level: 'normal', by: 'score', day: '2026-12-25' },
    ],
  ])('%j has its table', (options, table) => {
    expect(rules.table(options)).toEqual({ ...table, version: 1 });
  });

  test("a maze's table follows its layout and quota, not its title or the speed", () => {
    const maze = { title: 'A', quota: 0, rows: ['####', '#S.E', '####'] };
    const table = (changes, speed = 1) =>
      rules.table({ mode: 'maze', speed, maze: { ...maze, ...changes } });
    expect(table({ title: 'B' }, 9)).toEqual({ ...table({}), title: 'B', by: 'time' });
    expect(table({ quota: 1 }).level).not.toBe(table({}).level);
    expect(table({ rows: ['####', '#.SE', '####'] }).level).not.toBe(table({}).level);
  });

  const withRows = (rows) => ({ mode: 'maze', speed: 5, maze: { title: '', quota: 0, rows } });

  test('the smallest and the widest mazes are accepted', () => {
    const rows = ['S.E', '...', '...'];
    expect(v.is(rules.options, withRows(rows))).toBe(true);
    expect(v.is(rules.options, withRows(rows.map((row) => row.padEnd(64, '.'))))).toBe(true);
  });

  test.each([
    [[]],
    [['S.E']],
    [['S.E', '..', '...']],
    [['S#E', '.#.', '.#.']],
    [['S.E', '.1.', '...']],
    [['S.E', '.x.', '...']],
    [['S.E', '...', '...'].map((row) => row.padEnd(65, '.'))],
  ])('the rows %j are refused', (rows) => {
    expect(v.is(rules.options, withRows(rows))).toBe(false);
  });
});
