import * as v from 'valibot';
import { setting } from '$lib/platform/settings.svelte';
import { DEFAULT_HANDLING, handlingSchema } from './rules/actions';
import { DEFAULT_KEYMAP, keymapSchema } from './input/keymap';

export const SCHEMES = ['gestures', 'buttons'] as const;

export const handling = setting('blocks.handling', handlingSchema, DEFAULT_HANDLING);
export const keymap = setting('blocks.keys', keymapSchema, DEFAULT_KEYMAP);
export const scheme = setting('blocks.touch', v.picklist(SCHEMES), 'gestures');
export const patterns = setting('blocks.patterns', v.boolean(), false);
/** The player has placed a few pieces, and no longer needs the controls spelt out. */
export const taught = setting('blocks.taught', v.boolean(), false);
