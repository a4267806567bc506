import { arpeggio, type Effect } from '$lib/platform/sound/effects';
import type { Event } from '../rules/state';

const pluck = { timbre: 'pluck', seconds: 0.09, volume: 0.45 } as const;
const bell = { timbre: 'bell', seconds: 0.35, volume: 0.5 } as const;
const whoosh = { timbre: 'noise', pitch: 72, slideTo: 100, seconds: 0.3, volume: 0.4 } as const;

export const SELECT: Effect = [{ ...pluck, pitch: 67 }];
export const DESELECT: Effect = [{ ...pluck, pitch: 62, volume: 0.3 }];
export const BLOCKED: Effect = arpeggio([48, 45], 0.08, { ...pluck, seconds: 0.12, volume: 0.7 });

/** One step up the tune's pentatonic scale for each step of the multiplier. */
const STREAK_PITCHES = [72, 74, 76, 79, 81];

/** Higher as the last seconds run out. */
export function countdown(seconds: number): Effect {
  return [{ ...pluck, pitch: 88 - seconds, seconds: 0.06, volume: 0.6 }];
}

export function soundOf(event: Event): Effect {
  switch (event.type) {
    case 'matched': {
      const pitch = STREAK_PITCHES[event.multiplier - 1];
      const chord = [pitch, pitch + 7, pitch + 12].slice(0, event.multiplier < 4 ? 2 : 3);
      return arpeggio(chord, 0.055, bell);
    }
    case 'hinted':
      return arpeggio([84, 91], 0.09, { ...bell, volume: 0.3 });
    case 'shuffled':
    case 'rescued':
      return [whoosh, ...arpeggio([60, 67, 64, 72], 0.06, pluck)];
    case 'undone':
      return arpeggio([72, 65], 0.06, pluck);
    case 'begun':
      return arpeggio([60, 67, 72], 0.07, pluck);
    case 'cleared':
      return arpeggio([72, 76, 79, 84, 81, 84, 88, 96], 0.1, { ...bell, seconds: 0.6 });
    case 'timeUp':
      return arpeggio([64, 62, 57, 52], 0.2, { timbre: 'soft', seconds: 0.3, volume: 0.6 });
  }
}
