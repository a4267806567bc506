import * as v from 'valibot';
import { setting } from '$lib/platform/settings.svelte';

export const confirmTaps = setting('gomoku.confirmTaps', v.boolean(), true);
export const showAnalysis = setting('gomoku.showAnalysis', v.boolean(), true);
export const showNumbers = setting('gomoku.showNumbers', v.boolean(), false);
