import { describe, expect, test } from 'vitest';
import { findRules } from '$lib/games/rulebook';
import { verifyRun } from '$lib/core/verify';
import { sampleGames } from '../../tools/records/sample-runs';
import { goldens } from '../released';

// A failure here means that players' records would change. Mend it with a new version of the rules.
describe.each(await sampleGames())('$rules.id', ({ rules, samples }) => {
  const kept = goldens(rules.id);

  test.each(kept)('$name replays to the outcome that it was released with', async (golden) => {
    const verified = await verifyRun(findRules, golden.run);
    if (!verified.ok) throw new Error(JSON.stringify(verified.problem));
    expect(verified.value.rules.outcome(verified.value.state)).toEqual(golden.outcome);
  });

  test('every mode has a golden replay', () => {
    expect(kept.map(({ name }) => name)).toEqual(
      expect.arrayContaining(Object.keys(samples.options)),
    );
  });
});
