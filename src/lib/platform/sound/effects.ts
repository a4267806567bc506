import { audioContext, effects, loudness } from './output.svelte';
import { sound, type Tone } from './synth';

/** A few tones, each `after` so many seconds from now. */
export type Effect = (Tone & { after?: number })[];

export function playEffect(effect: Effect): void {
  const context = audioContext();
  const gain = loudness(effects);
  // Tones queued on a suspended context would all burst out when it wakes.
  if (context?.state === 'running' && gain > 0) queueEffect(context, effect, gain);
}

export function queueEffect(context: BaseAudioContext, effect: Effect, gain: number): void {
  for (const tone of effect) {
    const start = context.currentTime + (tone.after ?? 0);
    sound(context.destination, { ...tone, volume: tone.volume * gain }, start);
  }
}

/** The same tone at each pitch in turn, `gap` seconds apart. */
export function arpeggio(pitches: number[], gap: number, tone: Omit<Tone, 'pitch'>): Effect {
  return pitches.map((pitch, index) => ({ ...tone, pitch, after: index * gap }));
}
