import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { soloRules as rules } from '..';
import { stepTowards } from '../../bot';
import { rows } from '../../testing/drawn';
import { DOWN, LEFT, pointOf, RIGHT, UP } from '../board';

const go = (state, ...directions) => directions.flatMap((way) => stepTowards(state, way));
const right = (state, steps) => go(state, ...Array(steps).fill(RIGHT));
const kinds = (events) => events.map(({ kind }) => kind);

function inMaze(drawing) {
  const maze = { title: '', quota: 0, rows: rows(drawing) };
  return rules.start(v.parse(rules.options, { mode: 'maze', speed: 5, maze }), 1);
}

describe('keys', () => {
  test('the last one opens every door', () => {
    const state = inMaze('####### SKK.DDE #######');
    expect(kinds(right(state, 6))).toEqual(['keyTaken', 'unlocked', 'escaped']);
  });

  test('a door kills while any is left', () => {
    const state = inMaze('K#### SK.DE #####');
    expect(kinds(right(state, 3))).toEqual(['keyTaken', 'crashed']);
    expect(state.ending.into).toBe('door');
  });
});

describe('arrows', () => {
  test.each([
    ['with it', 'S.>.E ..... .....', 'escaped'],
    ['sideways', 'S.V.E ..... .....', 'escaped'],
    ['against it', 'S.<.E ..... .....', 'arrow'],
    ['against it, out of a portal', 'S.1## ..... 1<..E', 'arrow'],
  ])('crossing one %s', (_, drawing, end) => {
    const state = inMaze(drawing);
    right(state, 4);
    expect(state.ending.into ?? state.ending.kind).toBe(end);
  });

  test('one entered sideways cannot be left against it', () => {
    const state = inMaze('..... S^..E .....');
    go(state, RIGHT, DOWN);
    expect(state.ending).toMatchObject({ into: 'arrow', direction: DOWN });
  });
});

test.each(['..S.D....E .######### .K########', '..S.<....E .########. ..........'])(
  'in %s the snake first faces the way that is really open',
  (drawing) => {
    expect(inMaze(drawing).snakes[0].heading).toBe(LEFT);
  },
);

describe('beetles', () => {
  /** Where the beetle is after each second step, as the snake goes right. */
  function track(drawing, crawls) {
    const state = inMaze(drawing);
    return Array.from({ length: crawls }, () => {
      right(state, 2);
      return pointOf(state.board, state.things.beetles[0].cell);
    });
  }

  test('one crawls every second step, and takes a crawl to turn at a wall or a door', () => {
    const points = track('S.............E K############## #D.H.##########', 6);
    expect(points.map(({ x }) => x)).toEqual([4, 4, 3, 2, 2, 3]);
  });

  test('one turns back at the snake, which comes to no harm', () => {
    const points = track('##.###### ##I###### S.......E', 3);
    expect(points.map(({ y }) => y)).toEqual([1, 0, 0]);
  });

  test('running into one kills, and a first key towards one is refused', () => {
    const state = inMaze('#H### .S.IE .....');
    expect(rules.act(state, UP).problem).toEqual({ kind: 'blocked' });
    go(state, RIGHT, DOWN, RIGHT);
    expect(state.ending).toMatchObject({ into: 'beetle' });
  });
});
