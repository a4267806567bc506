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

/** Reactive. CSS animations are cut short already; this is for canvases and scripted motion. */
export function reducedMotion(): boolean {
  return lessMotion.current;
}
