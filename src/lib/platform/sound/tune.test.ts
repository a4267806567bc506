import { expect, test } from 'vitest';
import { parseNotes } from './tune';

test('a dash holds a note, a dot rests and bar lines take no time', () => {
  expect(parseNotes('C4 - . | F#3 Bb2')).toEqual({
    steps: 5,
    notes: [
      { pitch: 60, step: 0, steps: 2 },
      { pitch: 54, step: 3, steps: 1 },
      { pitch: 46, step: 4, steps: 1 },
    ],
  });
});

test('a slip in a tune is named', () => {
  expect(() => parseNotes('C4 H4')).toThrow('"H4" is not a note');
});
