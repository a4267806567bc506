import * as v from 'valibot';
import { setting } from './settings.svelte';

export const vibration = setting('vibration', v.boolean(), true);

export const canVibrate = (): boolean => 'vibrate' in navigator;

/** `pattern` is milliseconds on, off, on, and so on. */
export function vibrate(pattern: number[]): void {
  if (vibration.value) navigator.vibrate?.(pattern);
}
