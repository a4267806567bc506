import { browser } from '$app/environment';
import { games } from '$lib/games/registry';
import { blankAllMessages } from '$lib/i18n/language.svelte';
import { loadHome, NO_RECORDS, type Home } from '$lib/shell/home/load';
import type { PageLoadEvent } from './$types';

export const ssr = true;

export async function load({ parent }: PageLoadEvent): Promise<{ home: Home }> {
  if (!browser) {
    blankAllMessages();
    return { home: NO_RECORDS };
  }
  await parent();
  return { home: await loadHome(games) };
}
