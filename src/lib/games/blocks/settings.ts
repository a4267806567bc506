import * as v from 'valibot';
import { setting } from '$lib/platform/settings.svelte';
import { DEFAULT_HANDLING, handlingSchema } from './rules/actions';
import { DEFAULT_KEYMAP, keymapSchema, keyName, type Command } from './input/keymap';

export const SCHEMES = ['gestures', 'buttons'] as const;

export const handling = setting('blocks.handling', handlingSchema, DEFAULT_HANDLING);
export const keymap = setting('blocks.keys', keymapSchema, DEFAULT_KEYMAP);
/** By a key's code, the letter that it typed when the player chose it. */
export const letters = setting('blocks.letters', v.record(v.string(), v.string()), {});
export const scheme = setting('blocks.touch', v.picklist(SCHEMES), 'gestures');
export const patterns = setting('blocks.patterns', v.boolean(), false);
/** The player has placed a few pieces, and no longer needs the controls spelt out. */
export const taught = setting('blocks.taught', v.boolean(), false);

export function keyNames(command: Command): string[] {
  return keymap.value[command].map((code) => letters.value[code] ?? keyName(code));
}
