import { expect, test } from 'vitest';
import { shrinkPath } from './shrink-svg';

test.each([
  ['M1.5 2L3 1.04H.5z', 'm15 20l15-10h-25z'],
  ['M1 1 2 2zm1-.5', 'm10 10l10 10zm10-5'],
  ['M0 0h.14h.14h.14', 'm0 0h1 2 1'],
  ['M2 2a1.19 1.19 0 1 0 2.38 0', 'm20 20a11 11 0 1 0 24 0'],
])('%s becomes %s', (path, shrunk) => {
  expect(shrinkPath(path, 10)).toBe(shrunk);
});

test('a command that lacks numbers is an error', () => {
  expect(() => shrinkPath('M0 0c1 2', 10)).toThrow('Too few numbers in "c1 2"');
});
