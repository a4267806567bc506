import { MediaQuery } from 'svelte/reactivity';
import * as v from 'valibot';
import { setting } from '$lib/platform/settings.svelte';

export const themeChoice = setting('theme', v.picklist(['dark', 'light', 'auto']), 'auto');

const systemIsLight = new MediaQuery('prefers-color-scheme: light');
const lessMotion = new MediaQuery('prefers-reduced-motion: reduce');

/** Reactive. A canvas that reads its colours from the tokens redraws when this changes. */
export function theme(): 'dark' | 'light' {
  if (themeChoice.value !== 'auto') return themeChoice.value;
  return systemIsLight.current ? 'light' : 'dark';
}

/** Copies the choice to where `app.html` can read it before anything is painted. Reactive. */
export function noteThemeForNextStart(): void {
  const choice = themeChoice.value;
  try {
    localStorage.setItem('recess.theme', choice === 'auto' ? '' : choice);
  } catch {
    // With storage blocked or full, the next start opens in the system's theme for a moment.
  }
}

/** Reactive. CSS animations are cut short already; this is for canvases and scripted motion. */
export function reducedMotion(): boolean {
  return lessMotion.current;
}
