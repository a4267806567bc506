import * as v from 'valibot';
import { setting } from '$lib/platform/settings.svelte';

/** Whether the player has ever made a pair. Until then the board shows how. */
export const taught = setting('link.taught', v.boolean(), false);
