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
    // Its notes ring on together, so each is quieter than a bell by itself.
    { ...BELL, volume: 0.33 },
  );
  effect.push({ timbre: 'soft', pitch: 45, slideTo: 36, seconds: 0.05, volume: 0.4 });
  if (spin !== 'plain') effect.push({ ...LEAD, pitch: 62, slideTo: 86 });
  if (lines === 4)
    effect.push({ timbre: 'soft', pitch: 43, slideTo: 26, seconds: 0.3, volume: 0.4 });
  if (backToBack) effect.push({ ...BELL, pitch: 98, after: 0.25 });
  return effect;
}

export const INCOMING: Effect = arpeggio([81, 75], 0.06, { ...LEAD, seconds: 0.06, volume: 0.25 });
export const WON: Effect = arpeggio([74, 78, 81, 86, 90], 0.11, BELL);

export function soundOf(event: Event): Effect {
  switch (event.type) {
    case 'shifted':
      return [{ timbre: 'pluck', pitch: 74, seconds: 0.015, volume: 0.22 }];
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
      return arpeggio([74, 77, 81, 86], 0.09, { ...LEAD, volume: 0.33 });
    case 'highStack':
      return arpeggio([70, 64, 70, 64], 0.13, LEAD);
    case 'sentBack':
      return arpeggio([55, 52], 0.08, { ...LEAD, volume: 0.3 });
    case 'travelled':
      return [{ timbre: 'soft', pitch: 74, slideTo: 62, seconds: 0.08, volume: 0.3 }];
    case 'swept':
      return [{ timbre: 'noise', pitch: 60, slideTo: 90, seconds: 0.35, volume: 0.6 }];
    case 'attacked':
      return event.sent > 0 ? [{ ...LEAD, pitch: 69, slideTo: 93, volume: 0.25, after: 0.1 }] : [];
    case 'raised':
      return [
        { timbre: 'noise', pitch: 40, slideTo: 55, seconds: 0.1 + 0.03 * event.rows, volume: 0.9 },
      ];
    case 'ended':
      return event.ending === 'lines' || event.ending === 'time'
        ? WON
        : arpeggio([62, 60, 57, 53, 50], 0.14, LEAD);
  }
}
