import { arpeggio, playEffect, type Effect } from '$lib/platform/sound/effects';
import { vibrate } from '$lib/platform/vibration';

/** When each star of the result lands, in seconds. */
const FIRST_STAR = 0.4;
const NEXT_STAR = 0.24;
const STAR_PITCHES = [76, 79, 84];
const CALL = [67, 67, 72];
const CHORD = [60, 72, 76, 79];

const delayed = (effect: Effect, seconds: number): Effect =>
  effect.map((tone) => ({ ...tone, after: (tone.after ?? 0) + seconds }));

/** A chime for each star, and a fanfare after them for a `triumph`. */
export function celebration(stars: number, triumph: boolean): Effect {
  const chimes = arpeggio(STAR_PITCHES.slice(0, stars), NEXT_STAR, {
    timbre: 'bell',
    seconds: 0.35,
    volume: 0.55,
  });
  const fanfare = [
    ...arpeggio(CALL, 0.11, { timbre: 'lead', seconds: 0.08, volume: 0.4 }),
    ...delayed(arpeggio(CHORD, 0.01, { timbre: 'lead', seconds: 0.7, volume: 0.25 }), 0.36),
  ];
  return delayed([...chimes, ...(triumph ? delayed(fanfare, stars * NEXT_STAR) : [])], FIRST_STAR);
}

/** Plays the celebration, with a buzz for each part of it. */
export function celebrate(stars: number, triumph: boolean): void {
  playEffect(celebration(stars, triumph));
  const buzzes = STAR_PITCHES.slice(0, stars).flatMap(() => [30, NEXT_STAR * 1000 - 30]);
  vibrate([0, FIRST_STAR * 1000, ...buzzes, ...(triumph ? [140] : [])]);
}
