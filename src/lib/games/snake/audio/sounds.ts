import { arpeggio, type Effect } from '$lib/platform/sound/effects';
import type { SnakeEvent } from '../rules/state';

/** Each apple sounds a step higher than the last, round and round the tune's own scale. */
const BITE_PITCHES = [74, 77, 79, 81, 84, 86];

export function soundOf(event: SnakeEvent, eaten: number): Effect {
  switch (event.kind) {
    case 'turned':
      return [{ timbre: 'noise', pitch: 88, seconds: 0.025, volume: 0.12 }];
    case 'ate': {
      const pitch = BITE_PITCHES[(eaten - 1) % BITE_PITCHES.length];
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
    case 'exitOpened':
      return arpeggio([81, 86, 90, 93], 0.09, { timbre: 'bell', seconds: 0.5, volume: 0.5 });
    case 'escaped':
    case 'filled':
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
