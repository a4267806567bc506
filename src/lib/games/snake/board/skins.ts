import type { Hex } from './palette';

export type Pattern = 'spots' | 'bands' | 'stripe' | 'diamonds' | 'rainbow';

export interface Skin {
  /** The stars that unlock it. */
  stars: number;
  /** Left out, it is one that stands out on the board. */
  colour?: Hex;
  pattern: Pattern;
  /** By default a paler shade. */
  marking?: Hex;
}

export const SKINS = {
  spotty: { stars: 0, pattern: 'spots' },
  candy: { stars: 2, colour: '#ff8fc0', pattern: 'bands', marking: '#ffffff' },
  bee: { stars: 9, colour: '#ffd23c', pattern: 'bands', marking: '#2b2430' },
  racer: { stars: 20, colour: '#e8403a', pattern: 'stripe', marking: '#ffffff' },
  panda: { stars: 35, colour: '#f7f5ee', pattern: 'spots', marking: '#2b2430' },
  dragon: { stars: 55, colour: '#0f8f7c', pattern: 'diamonds', marking: '#ffd23c' },
  night: { stars: 80, colour: '#35306b', pattern: 'diamonds', marking: '#9be8ff' },
  rainbow: { stars: 110, colour: '#ffffff', pattern: 'rainbow' },
} as const satisfies Record<string, Skin>;
export type SkinName = keyof typeof SKINS;
