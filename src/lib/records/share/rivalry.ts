import type { Table } from '$lib/core/rules';
import type { FinalScore } from '$lib/core/run';

/** How a run fared against another on the same deal. Between two who failed a race, score decides. */
export function versus(by: Table['by'], own: FinalScore, rival: FinalScore): FinalScore['result'] {
  const merit = ({ result, score, ticks, penalty }: FinalScore): number => {
    if (by !== 'time') return score;
    return result === 'won' ? Number.MAX_SAFE_INTEGER - ticks - penalty : score;
  };
  const lead = merit(own) - merit(rival);
  return lead === 0 ? 'drawn' : lead > 0 ? 'won' : 'lost';
}
