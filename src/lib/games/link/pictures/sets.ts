import { seedFromText } from '$lib/core/random';
import type { Options } from '../rules/options';
import type { Picture } from './sheet';

export const SETS = ['food', 'animals', 'things', 'mahjong'] as const;
export type SetName = (typeof SETS)[number];

/**
 * Takes pictures from an art file, where their square is 32 units. The dark edge gives pale ones an
 * outline against the tile, in greyscale too.
 */
function outlined(pictures: Picture[]): Picture[] {
  const edge = 'stroke="#46352b" stroke-width="1.3" stroke-linejoin="round"';
  return pictures.map(({ name, art }) => ({
    name,
    art: `<g transform="scale(10)"><g ${edge}>${art}</g>${art}</g>`,
  }));
}

/** A tile's kind is its picture's index. */
export async function loadPictures(set: SetName): Promise<Picture[]> {
  switch (set) {
    case 'food':
      return outlined((await import('./art/food.json')).default);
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
