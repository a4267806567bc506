import { resultOf, type Outcome } from '$lib/core/rules';
import { t } from '$lib/i18n';

/** Who won a match and by what, from an outcome whose scores are rounds. */
export function matchHeadline(outcome: Outcome, names: string[]): string {
  if (outcome.result === 'drawn') return t('run.results.drawn');
  const winner = outcome.result === 'won' ? 0 : 1;
  const [own, other] = [winner, 1 - winner].map((player) => resultOf(outcome, player).score);
  // A bot that is behind has not won by any score when the player gives up.
  if (own <= other) return t('run.results.lost');
  return t('run.matchWon', { name: names[winner], score: `${own}–${other}` });
}
