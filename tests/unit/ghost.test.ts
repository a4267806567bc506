import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { emptyLog } from '$lib/core/log';
import { games } from '$lib/games/registry';
import { loadSavedRun, SavedRun } from '$lib/records/db/saved-runs';
import { GhostRun } from '$lib/shell/race/ghost-run.svelte';
import { raceDeal } from '$lib/shell/race/race';
import { goldens } from '../released';

const racing = ({ run, outcome }) => ({
  ...run,
  ...raceDeal(run, outcome),
  ticks: 0,
  log: emptyLog(),
});
const views = await Promise.all(games.map(async (game) => (await game.view()).default));
const races = views
  .filter(({ headway }) => headway)
  .flatMap((view) =>
    goldens(view.rules.id).map((golden) => [view.rules.id, golden.name, view, golden]),
  );

test.each(races)('a ghost of %s %s keeps step, and ends as its run did', (_, __, view, golden) => {
  const ghost = GhostRun.of(view, racing(golden));
  for (const share of [0.1, 0.5, 0.9]) {
    const ticks = Math.floor(golden.outcome.ticks * share);
    ghost.keepUp(ticks);
    // A penalty is one leap of the clock.
    expect(ghost.headway.ticks - ticks).toBeGreaterThanOrEqual(0);
    expect(ghost.headway.ticks - ticks).toBeLessThanOrEqual(golden.outcome.penalty);
  }
  ghost.keepUp(Infinity);
  expect([ghost.ended, ghost.headway]).toEqual([true, ghost.finish]);
  expect(ghost.finish.ticks).toBe(golden.outcome.ticks + golden.outcome.penalty);
  expect(view.rules.outcome(ghost.state)).toEqual(golden.outcome);
});

test('a ghost that does not replay is left out of the race', () => {
  const [, , view, golden] = races[0];
  const ghost = { ticks: 5, log: { actions: ['fly'], steps: [0, 0] } };
  expect(GhostRun.of(view, { ...racing(golden), ghost })).toBeNull();
});

test('a saved race opens with its rival and its ghost', async () => {
  const run = racing(races[0][3]);
  const saved = new SavedRun(run);
  await saved.save();
  await saved.save();
  expect((await loadSavedRun(run.id)).run).toEqual(run);
});
