import { expect, test } from 'vitest';
import { chinese, english } from '../../../../../tests/languages';
import { MAX_KINDS } from '../rules/board';
import { termsOf } from '../rules/terms';
import { defaultSet, FIRST_PICTURES, loadPictures, SETS } from './sets';

const nameIn =
  (t) =>
  ({ name }) =>
    t(`link.pictureNames.${name}`);

test.each(SETS)('%s has a different picture and different names for every kind', async (set) => {
  const pictures = await loadPictures(set, MAX_KINDS);
  for (const part of [({ art }) => art, nameIn(english), nameIn(chinese)]) {
    expect(new Set(pictures.map(part)).size).toBe(MAX_KINDS);
  }
  for (const name of pictures.map(nameIn(chinese))) expect(name).toMatch(/\p{Script=Han}/u);
});

test('the default board needs only the pictures that come with the game', async () => {
  const options = { mode: 'timed', level: 'easy' };
  expect(await loadPictures(defaultSet(options, 1), termsOf(options).kinds)).toBe(FIRST_PICTURES);
});
