import * as v from 'valibot';
import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import type { Schema } from '$lib/core/rules';
import type { Run } from '$lib/core/run';
import { setting } from '$lib/platform/settings.svelte';
import type { Names } from '../formats/draft';
import { COLOURS } from '../rules/board';
import type { GomokuTypes } from '../rules';
import { transcriptOf, type Transcript } from '../rules/game';
import { transcriptSchema } from '../rules/options';
import { namesOf, playersOf, type Players } from '../names';

export interface StudiedGame extends Players {
  transcript: Transcript;
  /** Playing on from one's own game is practice, so that the history counts that game once. */
  origin: 'imported' | 'practice';
}

const studiedSchema: Schema<StudiedGame> = v.object({
  transcript: transcriptSchema,
  names: v.object({ black: v.string(), white: v.string() }),
  computer: v.optional(v.picklist(COLOURS)),
  origin: v.picklist(['imported', 'practice']),
});

/** The game on the review screen. It is remembered, so a reload or a return finds it there. */
export const studiedGame = setting('gomoku.desk', v.nullable(studiedSchema), null);

export function studiedRun(run: Run<GomokuTypes>, state: Transcript): StudiedGame {
  return { transcript: transcriptOf(state), ...playersOf(run), origin: 'practice' };
}

/** A file's players are never given names that it does not hold. */
export function studiedNames(game: StudiedGame): Names {
  return game.origin === 'imported' ? game.names : namesOf(game);
}

export function openReview({ run, state }: { run: Run<GomokuTypes>; state: Transcript }): void {
  studiedGame.value = studiedRun(run, state);
  void goto(resolve('/gomoku/review/'));
}
