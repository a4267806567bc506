import { arpeggio, type Effect } from '$lib/platform/sound/effects';
import type { SnakeEvent, State } from '../rules/state';

/** Each apple sounds a step higher than the last, round and round the tune's own scale. */
const BITE_PITCHES = [74, 77, 79, 81, 84, 86];

export function soundOf(event: SnakeEvent, { snakes }: State): Effect {
  switch (event.kind) {
    case 'turned':
      return [{ timbre: 'noise', pitch: 88, seconds: 0.025, volume: 0.3 }];
    case 'ate': {
      const pitch = BITE_PITCHES[Math.max(0, snakes[event.by].eaten - 1) % BITE_PITCHES.length];
      return [
        { timbre: 'noise', pitch: 96, seconds: 0.06, volume: 0.45 },
        {
          timbre: 'pluck',
          pitch: pitch - 5,
          slideTo: pitch,
          seconds: 0.14,
          volume: 0.6,
          after: 0.03,
        },
      ];
    }
    case 'teleported':
      return [{ timbre: 'soft', pitch: 62, slideTo: 86, seconds: 0.18, volume: 0.4 }];
    case 'snatched':
      return [{ timbre: 'pluck', pitch: 62, slideTo: 55, seconds: 0.12, volume: 0.4 }];
    case 'boosted':
      return [{ timbre: 'lead', pitch: 57, slideTo: 74, seconds: 0.16, volume: 0.25 }];
    case 'bumped':
      return [{ timbre: 'soft', pitch: 57, slideTo: 64, seconds: 0.12, volume: 0.45 }];
    case 'walled':
      return [{ timbre: 'noise', pitch: 44, seconds: 0.12, volume: 0.8, after: 0.1 }];
    case 'poisoned':
      return arpeggio([74, 68, 71, 65, 68, 62], 0.06, {
        timbre: 'lead',
        seconds: 0.1,
        volume: 0.3,
      });
    case 'spedUp':
      return arpeggio([74, 78, 81], 0.05, { timbre: 'lead', seconds: 0.1, volume: 0.3 });
    case 'rivalDown':
      return [
        { timbre: 'noise', pitch: 70, seconds: 0.1, volume: 0.8 },
        ...arpeggio(event.points > 0 ? [74, 81, 86] : [], 0.07, {
          timbre: 'pluck',
          seconds: 0.25,
          volume: 0.5,
        }),
      ];
    case 'keyTaken':
      return arpeggio([93, 98], 0.06, { timbre: 'bell', seconds: 0.3, volume: 0.4 });
    case 'unlocked':
      return arpeggio([93, 98, 74, 81], 0.08, { timbre: 'bell', seconds: 0.4, volume: 0.45 });
    case 'exitOpened':
      return arpeggio([81, 86, 90, 93], 0.09, { timbre: 'bell', seconds: 0.5, volume: 0.5 });
    case 'escaped':
    case 'filled':
    case 'picked':
      return arpeggio([62, 66, 69, 74, 78, 81, 86], 0.07, {
        timbre: 'pluck',
        seconds: 0.45,
        volume: 0.6,
      });
    case 'crashed':
      return [
        { timbre: 'noise', pitch: 50, seconds: 0.16, volume: 0.9 },
        { timbre: 'lead', pitch: 62, slideTo: 43, seconds: 0.5, volume: 0.4, after: 0.08 },
      ];
    case 'gaveUp':
      return [];
  }
}
