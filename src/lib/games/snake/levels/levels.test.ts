import { describe, expect, test } from 'vitest';
import { emptyLog, logWriter } from '$lib/core/log';
import { replay } from '$lib/core/replay';
import { rules } from '../rules';
import { boardFromRows, adjacent, DIRECTIONS, isFloor, isPortal, neighbour } from '../rules/board';
import { findRoute } from '../bot';
import { findFaults, mazeLevel } from '../rules/maze';
import { ticksToNextStep } from '../rules/move';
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

test('there are at least twelve different mazes, each with its title among the messages', () => {
  expect(new Set(builtInMazes.map(mazeLevel)).size).toBe(builtInMazes.length);
  expect(builtInMazes.length).toBeGreaterThanOrEqual(12);
  expect(Object.keys(english.snake.mazeTitles)).toEqual(builtInMazes.map(({ title }) => title));
});

test('portals come in the later mazes', () => {
  const hasPortals = builtInMazes.map((maze) => /\d/.test(maze.rows.join('')));
  expect(hasPortals.slice(0, 5)).not.toContain(true);
  expect(hasPortals.slice(-5)).not.toContain(false);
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

  test.each([1, 5, 10])('a bot escapes at speed %i, and its run replays', (speed) => {
    const replayed = replay(rules, playThrough({ mode: 'maze', speed, maze }, speed));
    expect(replayed.value.state.ending).toEqual({ kind: 'escaped' });
    expect(rules.outcome(replayed.value.state)).toMatchObject({
      result: 'won',
      stats: { food: maze.quota },
    });
  });
});
