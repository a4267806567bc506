import { innerHeight, innerWidth } from 'svelte/reactivity/window';
import type { Size } from './screen';

/** Reactive. */
export function windowSize(): Size {
  return { width: innerWidth.current ?? 0, height: innerHeight.current ?? 0 };
}
