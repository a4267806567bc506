// How a run gets to the review. It is on the way to a first move, so it knows no tree and no format.
import * as v from 'valibot';
import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import type { Schema } from '$lib/core/rules';
import { setting } from '$lib/platform/settings.svelte';
import { playersOf, type Played, type Players } from '../names';
import { COLOURS, type Colour } from '../rules/board';
import { transcriptOf, type Transcript } from '../rules/game';
import { computerSchema, transcriptSchema } from '../rules/options';

export interface HandedGame extends Players {
  transcript: Transcript;
  /** An ending that the moves do not show. */
  ending?: { kind: 'resigned' | 'time'; winner: Colour };
  /** The first release kept a game from a file here too. */
  origin: 'imported' | 'practice';
}

const schema: Schema<HandedGame> = v.object({
  transcript: transcriptSchema,
  ending: v.optional(
    v.object({ kind: v.picklist(['resigned', 'time']), winner: v.picklist(COLOURS) }),
  ),
  names: v.object({ black: v.string(), white: v.string() }),
  computer: v.optional(v.nullable(computerSchema), null),
  swapped: v.optional(v.boolean()),
  origin: v.picklist(['imported', 'practice']),
});

/** The game that waits for the review screen to take it. */
export const handedOver = setting('gomoku.desk', v.nullable(schema), null);

export function gameOfRun(played: Played): HandedGame {
  const { ending } = played.state;
  return {
    transcript: transcriptOf(played.state),
    ...((ending?.kind === 'resigned' || ending?.kind === 'time') && { ending }),
    ...playersOf(played),
    origin: 'practice',
  };
}

export function openReview(played: Played): void {
  handedOver.value = gameOfRun(played);
  void goto(resolve('/gomoku/review/'));
}
