import { describe, expect, test } from 'vitest';
import { soloRules as rules } from '..';
import { nextSteps, stepTowards } from '../../bot';
import { drawn, pictureOf, rows } from '../../testing/drawn';
import { mixed } from '../../testing/samples';
import { cellsWith, DOWN, LEFT, onEdge, pointOf, RIGHT, stepsBetween, UP } from '../board';
import { stepTicks, ticksToNextStep } from '../move';
import { fullLength } from '../snake';
import { isAtFullBoost } from './boost';
import { BASKET } from './peaceful';
import { DIZZY_BEATS } from './poison';

const go = (state, ...directions) => directions.flatMap((way) => stepTowards(state, way));
const wait = (state, steps = 1) =>
  Array.from({ length: steps }).flatMap(() => rules.advance(state, ticksToNextStep(state)));
const kinds = (events) => events.map(({ kind }) => kind);

/** Puts fruit before the snake, which then eats it. */
function feed(state) {
  const [{ head }] = state.snakes;
  const { width } = state.board;
  state.food = [head - (head % width) + ((head + 1) % width)];
  return go(state, RIGHT);
}

describe('peaceful', () => {
  test('the snake waits at a wall, bumps once, and goes on at a turn', () => {
    const state = drawn('>>A# ....', ['peaceful']);
    expect(kinds(wait(state, 5))).toEqual(['bumped']);
    expect(pictureOf(state)).toEqual(rows('>>A# ....'));
    go(state, DOWN);
    expect([pictureOf(state), state.ending]).toEqual([rows('.>V# ..A.'), null]);
  });

  test('in a dead end it draws its tail in, turns round, and grows back', () => {
    const state = drawn('..>>A#', ['peaceful']);
    wait(state, 2);
    expect(pictureOf(state)).toEqual(['....A#']);
    go(state, LEFT, LEFT, LEFT);
    expect(pictureOf(state)).toEqual(['.A<<.#']);
  });

  test('a portal fruit cannot leave it stuck, with only the way back open', () => {
    const state = drawn('>>A*... ####### .....*#', ['peaceful', 'portals']);
    state.servings = 0;
    wait(state, 5);
    expect(rules.act(state, LEFT).ok).toBe(true);
    wait(state);
    expect(pictureOf(state)[2]).toBe('....A<#');
  });

  test('a full basket wins', () => {
    const state = drawn('>A**..', ['peaceful']);
    state.snakes[0].eaten = BASKET - 2;
    expect(kinds(wait(state, 2))).toEqual(['ate', 'ate', 'picked']);
    expect(rules.outcome(state)).toMatchObject({ result: 'won', stats: { food: BASKET } });
  });
});

test('wrap: one edge leads in by the other', () => {
  const state = drawn('..>>A ..... .....', ['wrap']);
  go(state, RIGHT, UP);
  expect(pictureOf(state)).toEqual(rows('^...> ..... A....'));
});

test('faster: every fourth fruit adds a speed, up to the top one', () => {
  const state = drawn(`>A${'.'.repeat(30)}`, ['faster']);
  const meals = Array.from({ length: 28 }, () => kinds(feed(state)).includes('spedUp'));
  expect(meals.flatMap((spedUp, at) => (spedUp ? [at + 1] : []))).toEqual([4, 8, 12, 16, 20]);
  expect([state.speed, stepTicks(state)]).toEqual([10, 4]);
});

describe('boost', () => {
  test('a step that begins while it is held takes half the time, whatever the key does next', () => {
    const state = drawn('>A.......', ['boost']);
    rules.act(state, 'boost');
    wait(state, 2);
    expect(state.ticks).toBe(9 + 5);
    rules.act(state, 'ease');
    wait(state, 2);
    expect(state.ticks).toBe(9 + 5 + 5 + 9);
  });

  test('fruit is worth double from the third fast step, until the key is let go', () => {
    const state = drawn('>A.......', ['boost']);
    const bite = () => feed(state)[0].points;
    rules.act(state, 'boost');
    expect([bite(), bite(), bite(), isAtFullBoost(state), bite()]).toEqual([50, 50, 50, true, 100]);
    rules.act(state, 'ease');
    expect([isAtFullBoost(state), bite()]).toEqual([false, 50]);
  });

  test('it leaves a rival at its own pace', () => {
    const state = drawn('>A..... ####### >B.....', ['boost', 'rivals']);
    rules.act(state, 'boost');
    wait(state, 5);
    expect(pictureOf(state)).toEqual(rows('.....>A ####### ...>B..'));
  });

  test('it is refused without its twist', () => {
    expect(rules.act(drawn('>A.'), 'boost').problem).toEqual({ kind: 'notNow' });
  });
});

describe('portal fruit', () => {
  test('the snake bites one and comes out at the other, for one fruit’s points', () => {
    const state = drawn('>>A*... ....... .*.....', ['portals']);
    state.servings = 0;
    expect(kinds(wait(state, 2))).toEqual(['teleported', 'ate']);
    expect([pictureOf(state), state.score]).toEqual([rows('.>>.... ....... .>A....'), 50]);
  });

  test.each([
    [['portals'], 1, 2],
    [['portals'], 3, 4],
    [['portals', 'rivals'], 2, 6],
  ])('with %j and %i at a time, %i are served', (twists, food, served) => {
    expect(rules.start({ ...mixed(twists), food }, 1).food).toHaveLength(served);
  });
});

test('walls: every other fruit raises one, away from the head, the edge and other walls', () => {
  const state = rules.start(mixed(['peaceful', 'walls']), 1);
  const [snake] = state.snakes;
  const meals = [];
  while (snake.eaten < 20) {
    for (const { kind, cell } of go(state, nextSteps(state, 100)[0])) {
      if (kind !== 'walled') continue;
      meals.push(snake.eaten);
      expect(stepsBetween(state.board, snake.head, cell)).toBeGreaterThanOrEqual(5);
      expect([onEdge(state.board, cell), state.foodCells.includes(cell)]).toEqual([false, false]);
    }
  }
  expect(meals).toEqual([1, 3, 5, 7, 9, 11, 13, 15, 17, 19]);
  const walls = cellsWith(state.board, '#').map((cell) => pointOf(state.board, cell));
  const touch = (a, b) => a !== b && Math.abs(a.x - b.x) < 2 && Math.abs(a.y - b.y) < 2;
  expect(walls).toHaveLength(10);
  expect(walls.filter((a) => walls.some((b) => touch(a, b)))).toEqual([]);
});

describe('moving fruit', () => {
  test('it hops every third step, straight on until it must turn back', () => {
    const state = drawn('>A............ ############## ############## *..###########', ['moving']);
    const lanes = Array.from({ length: 4 }, () => {
      wait(state, 3);
      return pictureOf(state)[3].slice(0, 3);
    });
    expect(lanes).toEqual(['.*.', '..*', '.*.', '*..']);
  });

  test('it keeps still for a snake two cells away', () => {
    const state = drawn('>A....*.. .........', ['moving']);
    expect(kinds(wait(state, 5))).toEqual(['ate']);
  });
});

describe('poison', () => {
  test('a toadstool costs a fruit’s points, down to none', () => {
    const state = drawn('>Axx..', ['poison']);
    state.score = 70;
    expect([wait(state), state.score]).toMatchObject([[{ kind: 'poisoned', points: -50 }], 20]);
    wait(state);
    expect([pictureOf(state), state.score]).toEqual([['..>A..'], 0]);
  });

  test.each([
    [DIZZY_BEATS - 1, DOWN],
    [DIZZY_BEATS, UP],
  ])('%i steps later, the up key leads in direction %i', (steps, way) => {
    const state = drawn('..... >Ax.. .....', ['wrap', 'poison']);
    wait(state, 1 + steps);
    rules.act(state, UP);
    expect(state.snakes[0].turns).toEqual([way]);
  });

  test('toadstools grow by the newest fruit, four at most', () => {
    const state = rules.start(mixed(['peaceful', 'poison']), 1);
    const counts = new Set();
    while (state.snakes[0].eaten < 15) {
      const before = state.things.poison;
      go(state, nextSteps(state, 100)[0]);
      counts.add(state.things.poison.length);
      for (const cell of state.things.poison.filter((cell) => !before.includes(cell)))
        expect(stepsBetween(state.board, cell, state.food[0])).toBeLessThanOrEqual(3);
    }
    expect([...counts]).toEqual([0, 1, 2, 3, 4]);
  });

  test('the last free cell goes to fruit, so that the board can be filled', () => {
    const state = drawn('>>V x*A', ['poison']);
    state.snakes[0].growth = 1;
    expect(kinds(go(state, LEFT, LEFT))).toEqual(['ate', 'ate', 'filled']);
  });
});

describe('rivals', () => {
  test.each([
    ['easy', 1],
    ['normal', 2],
    ['hard', 3],
  ])('%s brings %i, and as much more fruit', (rivalry, count) => {
    const { snakes, food } = rules.start({ ...mixed(['rivals']), rivalry }, 1);
    expect([snakes.length, food.length]).toEqual([1 + count, 1 + count]);
  });

  test('none comes on within six steps of the player, across an open edge either', () => {
    const gaps = Array.from({ length: 300 }, (_, seed) => {
      const { board, snakes } = rules.start(mixed(['wrap', 'rivals']), seed);
      return snakes.slice(1).map(({ head }) => stepsBetween(board, snakes[0].head, head));
    });
    expect(Math.min(...gaps.flat())).toBe(6);
  });

  test('one takes fruit for no points, and grows no longer than twenty', () => {
    const lane = `${'>'.repeat(18)}B***...`;
    const state = drawn(`${'>A'.padEnd(25, '.')} ${'#'.repeat(25)} ${lane}`, ['rivals']);
    state.servings = 0;
    expect(kinds(wait(state, 3))).toEqual(['snatched', 'snatched', 'snatched']);
    expect([fullLength(state.snakes[1]), state.score]).toEqual([20, 0]);
  });

  test('a hard one leaves its fruit to cross the player’s path', () => {
    const state = drawn('....... >>A.... ....B.. ....^.. ...*^..', ['rivals']);
    wait(state);
    expect(pictureOf(state)).toEqual(rows('....... .>>AB.. ....^.. ....^.. ...*...'));
  });

  test('one that runs into the player is worth three fruit, and comes back later', () => {
    const lanes = `>>>>>A${'.'.repeat(34)} ###B#${'.'.repeat(35)} ###^#${'.'.repeat(35)}`;
    const state = drawn(lanes, ['rivals']);
    expect(wait(state)).toMatchObject([{ kind: 'rivalDown', points: 150 }]);
    wait(state, 23);
    expect([state.snakes.length, state.score]).toEqual([1, 150]);
    wait(state);
    expect(state.snakes).toHaveLength(2);
  });

  test.each(['>A.B<<<', '.>AB<<<'])('head on, as in %s, the player beats a longer one', (lane) => {
    const state = drawn(lane, ['rivals']);
    expect([kinds(wait(state)), state.ending, state.snakes.length]).toEqual([
      ['rivalDown'],
      null,
      1,
    ]);
  });

  test('its body kills, and stays in view even if it crashes on the same step', () => {
    const drawing = '.V.## .A.## >>>B#';
    const state = drawn(drawing, ['rivals']);
    expect(wait(state)).toMatchObject([{ kind: 'crashed', into: 'snake' }]);
    expect(pictureOf(state)).toEqual(rows(drawing));
  });
});
