// Wald's sequential test of "no stronger" against "stronger by `GAIN_ELO`", wrong one time in twenty
// either way. It takes the two games of an opening as one trial, since they are not independent.

const GAIN_ELO = 20;
const GAINING_SCORE = 1 / (1 + 10 ** (-GAIN_ELO / 400));
const BOUND = Math.log(0.95 / 0.05);
/** Trials imagined beforehand, one won and one lost, so that a short streak cannot seem to have no variance. */
const PRIOR = [0, 1];

export type Verdict = 'stronger' | 'not stronger' | 'undecided';

/** `points` are the first player's, in pairs of games. */
export function sequentialVerdict(points: number[]): Verdict {
  const trials = [...PRIOR];
  for (let game = 1; game < points.length; game += 2)
    trials.push((points[game - 1] + points[game]) / 2);
  const average = (values: number[]): number =>
    values.reduce((sum, value) => sum + value) / values.length;
  const mean = average(trials);
  const variance = average(trials.map((trial) => (trial - mean) ** 2));
  const logRatio =
    (trials.length * (GAINING_SCORE - 0.5) * (2 * mean - 0.5 - GAINING_SCORE)) / (2 * variance);
  return logRatio >= BOUND ? 'stronger' : logRatio <= -BOUND ? 'not stronger' : 'undecided';
}
