import { arpeggio, type Effect } from '$lib/platform/sound/effects';
import type { SpecialName } from '../rules/mechanics/mechanic';
import type { Event } from '../rules/state';

const pluck = { timbre: 'pluck', seconds: 0.09, volume: 0.45 } as const;
const bell = { timbre: 'bell', seconds: 0.35, volume: 0.5 } as const;
const whoosh = { timbre: 'noise', pitch: 72, slideTo: 100, seconds: 0.3, volume: 0.4 } as const;

export const SELECT: Effect = [{ ...pluck, pitch: 67 }];
export const DESELECT: Effect = [{ ...pluck, pitch: 62, volume: 0.3 }];
export const BLOCKED: Effect = arpeggio([48, 45], 0.08, { ...pluck, seconds: 0.12, volume: 0.7 });

/** One step up the tune's pentatonic scale for each pair of a chain. A longer one goes round the top five. */
const CHAIN_PITCHES = [72, 74, 76, 79, 81, 84, 86, 88, 91, 93];

const crackle = { timbre: 'noise', seconds: 0.05, volume: 0.5 } as const;

export const SPECIAL_SOUNDS: Record<SpecialName, Effect> = {
  chick: arpeggio([93, 96], 0.1, { ...pluck, slideTo: 101, seconds: 0.07 }),
  ice: [...arpeggio([108, 100, 112], 0.03, crackle), { ...bell, pitch: 103, volume: 0.2 }],
  rocket: [
    { timbre: 'lead', pitch: 72, slideTo: 98, seconds: 0.22, volume: 0.2 },
    { ...crackle, pitch: 66, seconds: 0.25, after: 0.22 },
  ],
  key: arpeggio([95, 99, 95, 102], 0.04, { ...bell, seconds: 0.12, volume: 0.3 }),
  lock: [{ ...crackle, pitch: 60, after: 0.15 }, ...arpeggio([55, 62, 67, 74], 0.08, pluck)],
  current: [{ ...whoosh, pitch: 84, slideTo: 70, volume: 0.35 }],
  faceDown: arpeggio([90, 78], 0.05, { ...crackle, volume: 0.55 }),
  bomb: [{ ...whoosh, pitch: 110, slideTo: 80, seconds: 0.45 }],
  clam: arpeggio([57, 64], 0.06, { ...pluck, seconds: 0.04 }),
  ivy: arpeggio([88, 94, 86, 92], 0.045, { ...crackle, volume: 0.4 }),
  portal: [{ timbre: 'soft', pitch: 60, slideTo: 84, seconds: 0.25, volume: 0.3 }],
};

/** A bot's pair, which should be heard but never taken for one's own. */
export const RIVAL_PAIR: Effect = [{ ...pluck, pitch: 55, volume: 0.25 }];

export const FROST: Effect = arpeggio([103, 100, 96, 91, 88], 0.05, { ...bell, volume: 0.3 });

export const LOST: Effect = arpeggio([64, 62, 57, 52], 0.2, {
  timbre: 'soft',
  seconds: 0.3,
  volume: 0.6,
});

/** Higher as the last seconds run out. */
export function countdown(seconds: number): Effect {
  return [{ ...pluck, pitch: 88 - seconds, seconds: 0.06, volume: 0.6 }];
}

export function soundOf(event: Event): Effect {
  switch (event.type) {
    case 'matched': {
      const { chain } = event;
      const pitch = CHAIN_PITCHES[chain <= 5 ? chain - 1 : 5 + ((chain - 1) % 5)];
      const chord = [pitch, pitch + 7, pitch + 12].slice(0, chain < 4 ? 2 : 3);
      return arpeggio(chord, 0.055, { ...bell, volume: 0.38 });
    }
    case 'special':
      return SPECIAL_SOUNDS[event.name];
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
    case 'overdue':
      return [{ ...whoosh, pitch: 62, slideTo: 28, seconds: 0.9, volume: 0.7 }];
    case 'timeUp':
    case 'chainMissed':
      return LOST;
  }
}
