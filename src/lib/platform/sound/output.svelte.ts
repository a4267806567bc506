import * as v from 'valibot';
import { setting, type Setting } from '../settings.svelte';

export interface Channel {
  on: Setting<boolean>;
  /** From 0 to 100. */
  volume: Setting<number>;
}

function channel(name: string, volume: number): Channel {
  return {
    on: setting(`${name}.on`, v.boolean(), true),
    volume: setting(`${name}.volume`, v.pipe(v.number(), v.minValue(0), v.maxValue(100)), volume),
  };
}

export const music = channel('music', 50);
export const effects = channel('effects', 80);

/** The gain for a channel's volume. Squaring makes the slider feel even to the ear. */
export function loudness({ on, volume }: Channel): number {
  return on.value ? (volume.value / 100) ** 2 : 0;
}

export function toggleAllSound(): void {
  const on = !music.on.value && !effects.on.value;
  music.on.value = on;
  effects.on.value = on;
}

let context: AudioContext | null = $state.raw(null);

/** Reactive; null until the player's first gesture, before which browsers allow no sound. */
export function audioContext(): AudioContext | null {
  return context;
}

/** Call on every gesture and when the page shows again: iOS suspends sound without a word. */
export function wakeAudio(): void {
  if (context?.state === 'running') return;
  if (!globalThis.AudioContext || (!music.on.value && !effects.on.value)) return;
  if (navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  context.resume().catch(() => {});
}

export function sleepAudio(): void {
  context?.suspend().catch(() => {});
}
