import * as v from 'valibot';
import { integer } from '$lib/core/rules';
import { setting } from '$lib/platform/settings.svelte';
import { shelf } from '$lib/records/documents';
import type { Level } from '../rules/options';
import { STAGES } from '../rules/stages';

/** Whether the player has ever made a pair. Until then the board shows how. */
export const taught = setting('link.taught', v.boolean(), false);

const reached = shelf('link', 'reached-stage', integer(1, STAGES.length));

/** The furthest stage that is open. Without storage, that is the first. */
export async function reachedStage(level: Level): Promise<number> {
  return (await reached.get(level).catch(() => null)) ?? 1;
}

export async function reachStage(level: Level, stage: number): Promise<void> {
  if (stage <= (await reachedStage(level))) return;
  // The shell has already told the player if storage is failing.
  await reached.put(level, stage).catch(() => {});
}
