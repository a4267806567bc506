import { loadSettings } from '$lib/platform/settings.svelte';

// Each route gets an HTML file, so that any file server can serve it. What a page shows depends on
// the player's language, theme and records, so it is drawn in the browser alone and never jumps.
export const prerender = true;
export const ssr = false;
export const trailingSlash = 'always';

export async function load(): Promise<void> {
  await loadSettings();
}
