import * as v from 'valibot';
import { expect, test } from 'vitest';
import { nameSchema } from '$lib/core/run';
import { clip } from '$lib/i18n/player-text';
import { shownName } from './names';

test.each(['a', '中', '🙂', '🇨🇳', '👍🏽', 'e\u0301', '👩‍👩‍👧‍👦'])('a name holds 24 of %s', (character) => {
  expect(clip(character.repeat(30))).toBe(character.repeat(24));
});

test('a clipped name can always be stored, however many accents are piled on it', () => {
  expect(v.is(nameSchema, clip(`e${'\u0301'.repeat(500)}`.repeat(30)))).toBe(true);
});

test.each([
  ['Ada\u202e', 'Ada'],
  ['\u2069\u202eAda', 'Ada'],
  ['علي', '\u2068علي\u2069'],
  ['a'.repeat(384), `${'a'.repeat(24)}…`],
])('the name %j is shown as %j', (name, shown) => {
  expect(shownName(name)).toBe(shown);
});
