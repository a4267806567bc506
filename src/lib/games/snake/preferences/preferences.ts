import * as v from 'valibot';
import { setting } from '$lib/platform/settings.svelte';
import { lastPairOf } from '$lib/shell/names/names';
import { theme } from '$lib/ui/theme';
import type { Art } from '../board/art';
import { FRUIT, fruitArt, type Fruit } from '../board/fruit';
import { paletteFor, type Colours, type Hex, type Palette } from '../board/palette';
import { SKINS, type SkinName } from '../board/skins';
import { MEADOW } from '../levels/worlds';

export const SKIN_NAMES = Object.keys(SKINS) as SkinName[];
export const FRUIT_NAMES = Object.keys(FRUIT) as Fruit[];

const hex = v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/));

/** Null follows the theme. */
export const background = setting<Hex | null>('snake.background', v.nullable(hex), MEADOW);
export const showPad = setting('snake.pad', v.boolean(), false);
export const skin = setting<SkinName>('snake.skin', v.picklist(SKIN_NAMES), 'spotty');
export const fruit = setting<Fruit>('snake.fruit', v.picklist(FRUIT_NAMES), 'apple');
/** The stars that the player had when they last looked at what stars unlock. */
export const starsSeen = setting('snake.starsSeen', v.number(), 0);
export const lastPair = lastPairOf('snake');

/** Reactive. */
export function themeGround(): Hex {
  return theme() === 'dark' ? '#1e2b24' : '#e9efcf';
}

/** Reactive. A world's own ground gives way to any background but the usual one. */
export function chosenPalette(worldGround = MEADOW): Palette {
  const ground = background.value === MEADOW ? worldGround : (background.value ?? themeGround());
  return paletteFor(ground, SKINS[skin.value]);
}

/** Reactive. */
export function chosenFruit(colours?: Colours): Art {
  return fruitArt(fruit.value, colours);
}
