import { expect, test } from 'vitest';
import { MAX_KINDS } from '../rules/board';
import { termsOf } from '../rules/terms';
import { defaultSet, FIRST_PICTURES, loadPictures, SETS } from './sets';

test.each(SETS)('%s has a different picture and different names for every kind', async (set) => {
  const pictures = await loadPictures(set, MAX_KINDS);
  for (const part of [({ art }) => art, ({ name }) => name.en, ({ name }) => name.zh]) {
    expect(new Set(pictures.map(part)).size).toBe(MAX_KINDS);
  }
  for (const { name } of pictures) expect(name.zh).toMatch(/\p{Script=Han}/u);
});

test('the default board needs only the pictures that come with the game', async () => {
  const options = { mode: 'timed', level: 'easy' };
  expect(await loadPictures(defaultSet(options, 1), termsOf(options).kinds)).toBe(FIRST_PICTURES);
});
