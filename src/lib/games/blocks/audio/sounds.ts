import { arpeggio, type Effect } from '$lib/platform/sound/effects';
import type { Award } from '../rules/scoring';
import type { Event } from '../rules/state';

const BELL = { timbre: 'bell', seconds: 0.3, volume: 0.55 } as const;
const LEAD = { timbre: 'lead', seconds: 0.12, volume: 0.4 } as const;
/** A combo climbs the pentatonic scale of the tune's key. */
const COMBO_PITCHES = [69, 72, 74, 77, 79, 81, 84, 86];

function lockSound({ lines, spin, combo, perfect, backToBack }: Award): Effect {
  const root = COMBO_PITCHES[Math.min(combo, COMBO_PITCHES.length - 1)];
  const chord = perfect ? [0, 4, 7, 12, 16, 19] : [0, 5, 7, 12, 17].slice(0, lines && lines + 1);
  const effect = arpeggio(
    chord.map((interval) => root + interval),
    0.045,
    BELL,
  );
  effect.push({ timbre: 'soft', pitch: 45, slideTo: 36, seconds: 0.05, volume: 0.5 });
  if (spin !== 'plain') effect.push({ ...LEAD, pitch: 62, slideTo: 86 });
  if (backToBack) effect.push({ ...BELL, pitch: 98, after: 0.25 });
  return effect;
}

export function soundOf(event: Event): Effect {
  switch (event.type) {
    case 'shifted':
      return [{ timbre: 'pluck', pitch: 74, seconds: 0.015, volume: 0.12 }];
    case 'turned':
      return event.spin === 'plain'
        ? [{ timbre: 'pluck', pitch: 76, slideTo: 81, seconds: 0.04, volume: 0.2 }]
        : [{ ...BELL, pitch: 88, seconds: 0.1 }];
    case 'held':
      return arpeggio([69, 62], 0.04, { timbre: 'soft', seconds: 0.04, volume: 0.3 });
    case 'dropped':
      return [{ timbre: 'noise', pitch: 72, slideTo: 48, seconds: 0.07, volume: 0.5 }];
    case 'locked':
      return lockSound(event.award);
    case 'levelUp':
      return arpeggio([74, 77, 81, 86], 0.09, LEAD);
    case 'highStack':
      return arpeggio([70, 64, 70, 64], 0.13, LEAD);
    case 'ended':
      return event.ending === 'lines' || event.ending === 'time'
        ? arpeggio([74, 78, 81, 86, 90], 0.11, BELL)
        : arpeggio([62, 60, 57, 53, 50], 0.14, LEAD);
  }
}
