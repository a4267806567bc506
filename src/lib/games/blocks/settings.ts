import * as v from 'valibot';
import { integer } from '$lib/core/rules';
import { setting } from '$lib/platform/settings.svelte';
import { lastPairOf } from '$lib/shell/names/names';
import { DEFAULT_HANDLING, handlingSchema } from './rules/actions';
import { TOP_SPEED } from './rules/modes';
import { DEFAULT_KEYMAP, keymapSchema, keyName, PAIR_KEYMAPS, type Command } from './input/keymap';

export const SCHEMES = ['gestures', 'buttons'] as const;

export const handling = setting('blocks.handling', handlingSchema, DEFAULT_HANDLING);
export const keymap = setting('blocks.keys', keymapSchema, DEFAULT_KEYMAP);
export const pairKeymaps = PAIR_KEYMAPS.map((keys, player) =>
  setting(`blocks.keys${player + 1}`, keymapSchema, keys),
);
/** By a key's code, the letter that it typed when the player chose it. */
export const letters = setting('blocks.letters', v.record(v.string(), v.string()), {});
export const scheme = setting('blocks.touch', v.picklist(SCHEMES), 'gestures');
export const patterns = setting('blocks.patterns', v.boolean(), false);
/** The player has placed a few pieces, and no longer needs the controls spelt out. */
export const taught = setting('blocks.taught', v.boolean(), false);

export const zenGravity = setting('blocks.gravity', integer(0, TOP_SPEED), 0);
export const lastPair = lastPairOf('blocks');

export function keyNames(command: Command, keys = keymap.value): string[] {
  return keys[command].map((code) => letters.value[code] ?? keyName(code));
}
