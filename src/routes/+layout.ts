import { games } from '$lib/games/registry';
import { loadLanguage } from '$lib/i18n/language.svelte';
import { loadSettings } from '$lib/platform/settings.svelte';
import { recordFinishedRuns } from '$lib/shell/saves/restore';

// Each route gets an HTML file, so that any file server can serve it. What a page shows depends on
// the player's language and records, so it is drawn in the browser. Only the home page has a frame.
export const prerender = true;
export const ssr = false;
export const trailingSlash = 'always';

export async function load(): Promise<void> {
  // Unread settings are never overwritten, so the app goes on with its defaults.
  await Promise.all([
    loadSettings()
      .catch(() => {})
      .then(loadLanguage),
    recordFinishedRuns(games),
  ]);
}
