import { seedFromText } from '$lib/core/random';
import { stopOf, type Chapter } from '../levels';
import type { Options } from '../rules/options';
import type { Picture } from './sheet';

/** Those that a player can choose. Each chapter of the journey has a smaller one. */
export const SETS = ['food', 'animals', 'things', 'mahjong'] as const;
export type SetName = (typeof SETS)[number] | Chapter;

/** The dark edge gives pale pictures an outline against the tile, in greyscale too. */
export function outlined(art: string): string {
  return `<g stroke="#46352b" stroke-width="1.3" stroke-linejoin="round">${art}</g>${art}`;
}

/** Takes a picture from an art file, where its square is 32 units. */
function fromArtFile({ name, art }: Picture): Picture {
  return { name, art: `<g transform="scale(10)">${outlined(art)}</g>` };
}

/** A tile's kind is its picture's index. */
export async function loadPictures(set: SetName): Promise<Picture[]> {
  if (set === 'mahjong') return (await import('./mahjong')).default;
  return (await import(`./art/${set}.json`)).default.map(fromArtFile);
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
