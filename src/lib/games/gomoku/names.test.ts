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
  const run = { options: { computer: { level: 'easy', colour } }, names: ['Mei'] };
  expect(playersOf(run)).toEqual({ names, computer: colour });
});
