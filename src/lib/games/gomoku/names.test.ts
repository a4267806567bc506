import { expect, test } from 'vitest';
import { lastPair, namesFor, playersOf } from './names';

test('two people who give no names are stored without any', () => {
  expect(lastPair.value).toEqual(['', '']);
  expect(namesFor({ computer: null })).toEqual(['', '']);
});

test.each([
  ['black', { black: '', white: 'Mei' }],
  ['white', { black: 'Mei', white: '' }],
])('the computer as %s is stored by its colour, and never by a name', (colour, names) => {
  const computer = { level: 'easy', colour };
  expect(playersOf({ run: { names: ['Mei'] }, state: { computer } })).toEqual({ names, computer });
});

test('after a swap, the first name is White’s', () => {
  const played = { run: { names: ['Mei', 'Tom'] }, state: { computer: null, swapped: true } };
  expect(playersOf(played).names).toEqual({ black: 'Tom', white: 'Mei' });
});
