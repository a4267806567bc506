import { seedFromText } from '$lib/core/random';
import type { Options } from '../rules/options';
import firstFood from './art/food-first.json';
import { outlined, type Picture } from './picture';

export const SETS = ['food', 'animals', 'things', 'mahjong'] as const;
export type SetName = (typeof SETS)[number];

/** All that the default board needs, so it comes with the game and the rest can wait. */
export const FIRST_PICTURES: Picture[] = outlined(firstFood);

/** At least the first `kinds` pictures of a set. A tile's kind is its picture's index. */
export async function loadPictures(set: SetName, kinds: number): Promise<Picture[]> {
  switch (set) {
    case 'food':
      if (kinds <= FIRST_PICTURES.length) return FIRST_PICTURES;
      return [...FIRST_PICTURES, ...outlined((await import('./art/food-rest.json')).default)];
    case 'animals':
      return outlined((await import('./art/animals.json')).default);
    case 'things':
      return outlined((await import('./art/things.json')).default);
    case 'mahjong':
      return (await import('./mahjong')).default;
  }
}

/** The set for a board, where the player has fixed none. */
export function defaultSet(options: Options, stage: number): SetName {
  switch (options.mode) {
    case 'stages':
      return SETS[(stage - 1) % SETS.length];
    case 'daily':
      return SETS[seedFromText(options.day) % SETS.length];
    case 'custom':
      return 'food';
    default:
      return ({ easy: 'food', normal: 'animals', hard: 'things' } as const)[options.level];
  }
}
