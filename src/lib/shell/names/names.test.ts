import * as v from 'valibot';
import { expect, test } from 'vitest';
import { nameSchema } from '$lib/core/run';
import { clipName } from './names';

test.each(['a', '中', '🙂', '👩‍👩‍👧‍👦'])('a name holds 24 of %s', (character) => {
  expect(clipName(character.repeat(30))).toBe(character.repeat(24));
});

test('a clipped name can always be stored, however many accents are piled on it', () => {
  expect(v.is(nameSchema, clipName(`e${'\u0301'.repeat(500)}`.repeat(30)))).toBe(true);
});
