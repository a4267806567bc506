import { replay, type Replayed } from '$lib/core/replay';
import { ok, refuse, type Result } from '$lib/core/result';
import type { Rules } from '$lib/core/rules';
import type { Run } from '$lib/core/run';
import { isRecorded } from '$lib/records/db/records';
import type { SavedSummary } from '$lib/records/db/saved-runs';
import type { Game } from '../contract/game';
import { findGame } from '../contract/games';
import { Recording } from './recording.svelte';
import { discardRun, openSavedRun, runsUnderWay } from './saves.svelte';

export interface Restored extends Replayed {
  rules: Rules;
}

/** Brings a run up to where it was left, under the rules that it began with. */
export function restore(
  versions: Rules[],
  run: Run,
): Result<Restored, { kind: 'newer' | 'damaged' }> {
  const rules = versions.find(({ version }) => version === run.version);
  if (!rules) return refuse({ kind: 'newer' });
  const replayed = replay(rules, run);
  return replayed.ok ? ok({ ...replayed.value, rules }) : refuse({ kind: 'damaged' });
}

async function recordIfFinished(game: Game, { id, savedAt }: SavedSummary): Promise<void> {
  const [saved, view] = await Promise.all([openSavedRun(id), game.view()]);
  if (!saved || saved === 'damaged') return;
  const restored = restore(view.default.versions, saved.run);
  if (!restored.ok) return;
  const { rules, run, state } = restored.value;
  const [outcome, progress] = [rules.outcome(state), rules.progress?.(state) ?? {}];
  // Saved as unfinished, it needs no second look.
  if (!outcome) return saved.save(progress);
  if (run.origin === 'practice' || (await isRecorded(id))) return discardRun(id);
  await new Recording(saved, {
    rules,
    outcome,
    progress,
    date: savedAt,
  }).save();
}

/** Records the runs that ended on an earlier visit. What fails stays saved, for the next start. */
export async function recordFinishedRuns(games: Game[]): Promise<void> {
  const runs = await runsUnderWay().catch(() => []);
  await Promise.allSettled(
    runs.map((run) => {
      const game = findGame(games, run.game);
      return game && run.finished !== false && recordIfFinished(game, run);
    }),
  );
}
