import * as v from 'valibot';
import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import type { Schema } from '$lib/core/rules';
import type { Run } from '$lib/core/run';
import { setting } from '$lib/platform/settings.svelte';
import type { Names } from '../formats/draft';
import type { GomokuTypes } from '../rules';
import { transcriptOf, type Transcript } from '../rules/game';
import { transcriptSchema } from '../rules/options';
import { namesByColour } from '../names';

export interface StudiedGame {
  transcript: Transcript;
  names: Names;
  /** Playing on from one's own game is practice, so that the history counts that game once. */
  origin: 'imported' | 'practice';
}

const studiedSchema: Schema<StudiedGame> = v.object({
  transcript: transcriptSchema,
  names: v.object({ black: v.string(), white: v.string() }),
  origin: v.picklist(['imported', 'practice']),
});

/** The game on the review screen. It is remembered, so a reload or a return finds it there. */
export const desk = setting('gomoku.desk', v.nullable(studiedSchema), null);

export function studiedRun(run: Run<GomokuTypes>, state: Transcript): StudiedGame {
  return { transcript: transcriptOf(state), names: namesByColour(run), origin: 'practice' };
}

export function openReview({ run, state }: { run: Run<GomokuTypes>; state: Transcript }): void {
  desk.value = studiedRun(run, state);
  void goto(resolve('/gomoku/review/'));
}
