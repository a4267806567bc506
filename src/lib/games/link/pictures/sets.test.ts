import { expect, test } from 'vitest';
import { chinese, english } from '../../../../../tests/languages';
import { CHAPTERS } from '../levels';
import { CHAPTER_KINDS } from '../levels/level-text';
import { MAX_KINDS } from '../rules/board';
import { loadPictures, SETS } from './sets';

const nameIn =
  (t) =>
  ({ name }) =>
    t(`link.pictureNames.${name}`);

test.each([...SETS.map((set) => [set, MAX_KINDS]), ...CHAPTERS.map((set) => [set, CHAPTER_KINDS])])(
  '%s has a different picture and different names for every kind',
  async (set, kinds) => {
    const pictures = await loadPictures(set);
    for (const part of [({ art }) => art, nameIn(english), nameIn(chinese)]) {
      expect(new Set(pictures.map(part)).size).toBe(kinds);
    }
    for (const name of pictures.map(nameIn(chinese))) expect(name).toMatch(/\p{Script=Han}/u);
  },
);
