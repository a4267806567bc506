import { arpeggio, playEffect, type Effect } from '$lib/platform/sound/effects';
import type { Colour } from '../rules/board';

/** Stone on wood: the snap of the stone, the knock of the board, and a tick as it settles. */
export function stoneSound(colour: Colour): Effect {
  // Shell rings a little higher than slate, and no two stones sound quite alike.
  const pitch = (colour === 'white' ? 2 : 0) + Math.random() * 1.5;
  return [
    { timbre: 'noise', pitch: 101 + pitch, seconds: 0.022, volume: 1 },
    { timbre: 'noise', pitch: 79 + pitch, seconds: 0.06, volume: 0.5 },
    { timbre: 'bell', pitch: 87 + pitch, slideTo: 84, seconds: 0.014, volume: 0.16 },
    { timbre: 'pluck', pitch: 57 + pitch, slideTo: 50, seconds: 0.05, volume: 0.4 },
    { timbre: 'noise', pitch: 105 + pitch, seconds: 0.012, volume: 0.18, after: 0.038 },
  ];
}

export function playStone(colour: Colour): void {
  playEffect(stoneSound(colour));
}

/** Lets the last stone be heard first. */
function afterStone(effect: Effect): Effect {
  return effect.map((tone) => ({ ...tone, after: (tone.after ?? 0) + 0.22 }));
}

export const SOUNDS = {
  aim: [{ timbre: 'noise', pitch: 96, seconds: 0.012, volume: 0.35 }],
  undone: [{ timbre: 'noise', pitch: 80, slideTo: 98, seconds: 0.09, volume: 0.35 }],
  passed: arpeggio([69, 64], 0.09, { timbre: 'soft', seconds: 0.12, volume: 0.3 }),
  chose: arpeggio([69, 76], 0.09, { timbre: 'soft', seconds: 0.12, volume: 0.3 }),
  hinted: arpeggio([81, 88], 0.08, { timbre: 'bell', seconds: 0.35, volume: 0.25 }),
  refused: arpeggio([50, 47], 0.09, { timbre: 'soft', seconds: 0.07, volume: 0.4 }),
  won: afterStone(
    arpeggio([74, 76, 78, 81, 86], 0.1, { timbre: 'bell', seconds: 0.9, volume: 0.4 }),
  ),
  lost: afterStone(
    arpeggio([69, 66, 64, 59], 0.17, { timbre: 'pluck', seconds: 0.7, volume: 0.4 }),
  ),
  drawn: afterStone(arpeggio([69, 69], 0.2, { timbre: 'bell', seconds: 0.6, volume: 0.3 })),
} satisfies Record<string, Effect>;
