import { expect, test } from 'vitest';
import { chinese, english } from '../../../../../tests/languages';
import { MAX_KINDS } from '../rules/board';
import { loadPictures, SETS } from './sets';

const nameIn =
  (t) =>
  ({ name }) =>
    t(`link.pictureNames.${name}`);

test.each(SETS)('%s has a different picture and different names for every kind', async (set) => {
  const pictures = await loadPictures(set);
  for (const part of [({ art }) => art, nameIn(english), nameIn(chinese)]) {
    expect(new Set(pictures.map(part)).size).toBe(MAX_KINDS);
  }
  for (const name of pictures.map(nameIn(chinese))) expect(name).toMatch(/\p{Script=Han}/u);
});
