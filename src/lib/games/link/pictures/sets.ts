import { seedFromText } from '$lib/core/random';
import { stopOf, type Chapter } from '../levels';
import type { Options } from '../rules/options';
import type { Picture } from './sheet';

/** Those that a player can choose. Each chapter of the journey has a smaller one, as do the bots. */
export const SETS = ['food', 'animals', 'things', 'mahjong'] as const;
export type SetName = (typeof SETS)[number] | Chapter | 'bots';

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
  if (set === 'mahjong') return (await import('./mahjong')).default;
  return outlined((await import(`./art/${set}.json`)).default);
}

/** The set for a board, where the player has fixed none. */
export function defaultSet(options: Options, stage: number): SetName {
  switch (options.mode) {
    case 'journey':
      return stopOf(options.level).chapter;
    case 'duel':
    case 'friend':
      return 'animals';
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
