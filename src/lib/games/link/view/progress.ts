import { loadProgress } from '$lib/records/queries/progress';
import type { Level } from '../rules/options';
import { stageKey, STAGES } from '../rules/stages';

/** The furthest stage that is open. Without storage, that is the first. */
export async function reachedStage(level: Level): Promise<number> {
  const progress = await loadProgress('link').catch(() => null);
  return Math.min(Math.floor(progress?.[stageKey(level)] ?? 1), STAGES.length);
}
