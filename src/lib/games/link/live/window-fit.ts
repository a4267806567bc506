import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';
import type { Size } from '../board/fit';

// Svelte's own `innerWidth` would bring all its other window values along.
const followResizes = createSubscriber((update) => on(window, 'resize', update));

/** Reactive. Where there is no window, no board is turned. */
export function windowSize(): Size {
  followResizes();
  return { width: globalThis.innerWidth ?? 0, height: globalThis.innerHeight ?? 0 };
}
