import { integer } from '$lib/core/rules';
import { documentStore } from '$lib/records/db/documents';
import type { Level } from '../rules/options';
import { STAGES } from '../rules/stages';

// One document a stage, because an import adds the documents that are missing and changes none.
const reached = documentStore('link', 'reached-stage', integer(1, STAGES.length));

/** The furthest stage that is open. Without storage, that is the first. */
export async function reachedStage(level: Level): Promise<number> {
  const all = await reached.all().catch(() => []);
  return Math.max(1, ...all.filter(({ id }) => id.startsWith(level)).map(({ value }) => value));
}

export async function reachStage(level: Level, stage: number): Promise<void> {
  // The shell has already told the player if storage is failing.
  await reached.put(`${level}-${stage}`, stage).catch(() => {});
}
