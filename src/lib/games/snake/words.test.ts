import { expect, test, vi } from 'vitest';
import { advance, ticksToNextStep } from './rules/move';
import { drawn } from './testing/drawn';
import { roundInWords } from './words';

vi.mock('$lib/i18n', async () => ({ t: (await import('../../../../tests/languages')).english }));

test.each([
  ['>A# >B.', 'Mei ran into a wall'],
  ['>A>B.', 'Mei ran into the other snake'],
  ['>>A.B<.', 'Head on, and Bo was shorter'],
  ['.>A.B<.', 'Head on, at the same length'],
  ['>A# >B#', 'Both crashed at once'],
])('the round %s ends with “%s”', (drawing, words) => {
  const field = drawn(drawing);
  advance(field, ticksToNextStep(field));
  expect(roundInWords(field, ['Mei', 'Bo'])).toBe(words);
});
