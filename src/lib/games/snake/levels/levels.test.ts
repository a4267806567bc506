import { describe, expect, test } from 'vitest';
import { emptyLog, logWriter } from '$lib/core/log';
import { replay } from '$lib/core/replay';
import { rules } from '../rules';
import { boardFromRows, adjacent, DIRECTIONS, isFloor, isPortal, neighbour } from '../rules/board';
import { findRoute } from '../bot';
import { escapeTicks } from '../bot/escape';
import { findFaults, mazeLevel } from '../rules/maze';
import { ticksToNextStep } from '../rules/move';
import { scale } from '../rules/scale';
import { builtInMazes, mazeAfter } from '.';
import english from '$lib/i18n/messages/en.json';

/** Plays by key presses and waiting alone, and returns the run that a player would have made. */
function playThrough(options, seed) {
  const state = rules.start(options, seed);
  const log = emptyLog();
  const write = logWriter(log);
  while (!state.ending && state.ticks < 100_000) {
    for (const direction of findRoute(state)) {
      if (rules.act(state, direction).ok) write(state.ticks, direction);
      rules.advance(state, ticksToNextStep(state));
    }
  }
  const { ticks } = state;
  return {
    id: 'a',
    game: 'snake',
    version: 1,
    origin: 'fresh',
    names: [''],
    options,
    seed,
    ticks,
    log,
  };
}

test('there are forty different mazes', () => {
  expect(builtInMazes).toHaveLength(40);
  expect(new Set(builtInMazes.map(mazeLevel)).size).toBe(40);
});

test('each has its title among the messages', () => {
  const titles = builtInMazes.map(({ title }) => title);
  expect(Object.keys(english.snake.mazeTitles).sort()).toEqual(titles.sort());
});

test.each([
  ['Castle', 'keys', 10, /K/],
  ['River', 'arrows', 20, /[>V<^]/],
  ['Night wood', 'beetles', 30, /[HI]/],
])('the %s brings in %s, from its first maze on', (_, __, first, tiles) => {
  const uses = builtInMazes.map(({ rows }) => tiles.test(rows.join('')));
  expect(uses.indexOf(true)).toBe(first);
  expect(uses.slice(first, first + 10).filter(Boolean).length).toBeGreaterThanOrEqual(5);
});

test('the Meadow has no portals, and each maze of the River has portals or arrows', () => {
  const drawings = builtInMazes.map(({ rows }) => rows.join(''));
  expect(drawings.slice(0, 10).filter((tiles) => /\d/.test(tiles))).toEqual([]);
  expect(drawings.slice(20, 30).filter((tiles) => !/[\d>V<^]/.test(tiles))).toEqual([]);
});

test('each maze leads to the next, and the last and unknown ones to none', () => {
  expect(mazeAfter(builtInMazes[0])).toBe(builtInMazes[1]);
  expect(mazeAfter(builtInMazes.at(-1))).toBeUndefined();
  expect(mazeAfter({ ...builtInMazes[0], quota: 99 })).toBeUndefined();
});

describe.each(builtInMazes)('$title', (maze) => {
  test('is sound, and no larger than 44×30', () => {
    expect(findFaults(maze)).toEqual([]);
    expect(maze.rows[0].length).toBeLessThanOrEqual(44);
    expect(maze.rows.length).toBeLessThanOrEqual(30);
  });

  test('no portal drops the snake within two cells of a wall', () => {
    const board = boardFromRows(maze.rows);
    const traps = [...board.tiles].flatMap((_, cell) =>
      DIRECTIONS.filter((way) => {
        if (!isFloor(board, cell) || !isPortal(board.tiles[adjacent(board, cell, way)]))
          return false;
        const out = neighbour(board, cell, way);
        return !isFloor(board, out) || !isFloor(board, neighbour(board, out, way));
      }).map((way) => ({ cell, way })),
    );
    expect(traps).toEqual([]);
  });

  test('a bot escapes by keys alone, and its run replays', () => {
    const replayed = replay(rules, playThrough({ mode: 'maze', speed: 3, maze }, 6));
    expect(replayed.value.state.ending).toEqual({ kind: 'escaped' });
    expect(rules.outcome(replayed.value.state)).toMatchObject({
      result: 'won',
      stats: { food: maze.quota },
    });
  });

  test('at Hard’s speed it earns two stars on every deal that it tries, and soon three', () => {
    const [twoStars, threeStars] = scale.pars.maze[mazeLevel(maze)];
    let best = Infinity;
    for (let seed = 1; seed <= 12 && best > threeStars; seed++) {
      const ticks = escapeTicks(maze, seed) ?? Infinity;
      expect(ticks).toBeLessThanOrEqual(twoStars);
      best = Math.min(best, ticks);
    }
    expect(best).toBeLessThanOrEqual(threeStars);
  });
});
