import { expect, test } from 'vitest';
import { drawn, rows } from '../testing/drawn';
import { DOWN, RIGHT, UP } from '../rules/board';
import { start } from '../rules/start';
import { escapeTicks, findPar } from './escape';
import { findRoute, stepTowards } from '.';

const maze = (drawing, quota = 0) => ({ title: '', quota, rows: rows(drawing) });

test('it goes round a toadstool', () => {
  expect(findRoute(drawn('>Ax*. .....'))).toEqual([DOWN, RIGHT, RIGHT, UP]);
});

test('it steers true while poisoned', () => {
  const state = drawn('..... >Ax.. .....', ['poison']);
  for (const way of [RIGHT, UP]) stepTowards(state, way);
  expect(state.snakes[0].heading).toBe(UP);
});

test('it takes a key in a corridor that leads only to the exit', () => {
  expect(escapeTicks(maze('...#### .S..KDE ...####'), 1)).toBe(1 + 4 * 6);
});

test('a whole route among beetles can be followed blind', () => {
  const crossing = maze('#..I..I..# #.I..I..I# S........E #...H....# #I..I..I.#', 5);
  const endings = Array.from({ length: 20 }, (_, seed) => {
    const state = start({ mode: 'maze', speed: 5, maze: crossing }, seed);
    for (const way of findRoute(state)) stepTowards(state, way);
    return [state.snakes[0].eaten, state.ending];
  });
  expect(endings).toEqual(Array(20).fill([1, null]));
});

test('a par is a tenth more than the bot’s time, in whole seconds', () => {
  const wall = '#'.repeat(51);
  const corridor = maze(`${wall} S${'.'.repeat(49)}E ${wall}`);
  expect([escapeTicks(corridor, 1), findPar(corridor)]).toEqual([1 + 49 * 6, 6]);
});

test.each([
  ['a key in a dead end', '...#### .S...K# ...#### #D##### #E#####'],
  ['a beetle stuck in the only corridor', '...#### .S..I.E ...####'],
])('a maze with %s has no par', (_, drawing) => {
  expect(findPar(maze(drawing))).toBeNull();
});
