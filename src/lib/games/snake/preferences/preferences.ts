import * as v from 'valibot';
import { setting } from '$lib/platform/settings.svelte';
import { theme } from '$lib/ui/theme';
import { paletteFor, type Hex, type Palette } from '../board/palette';

const hex = v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/));

/** Null follows the theme. */
export const background = setting('snake.background', v.nullable(hex), null);
export const showPad = setting('snake.pad', v.boolean(), false);

/** Reactive. */
export function themeGround(): Hex {
  return theme() === 'dark' ? '#1e2b24' : '#e9efcf';
}

/** Reactive. */
export function chosenPalette(): Palette {
  return paletteFor(background.value ?? themeGround());
}
