const Z_95 = 1.96;

export interface MatchScore {
  wins: number;
  draws: number;
  losses: number;
  /** Shares of the points, from 0 to 1. */
  score: number;
  low: number;
  high: number;
}

/**
 * With Wilson's 95% interval, which stays honest near 0% and 100%. It treats games as independent
 * and undrawn; draws and openings played with both colours only narrow the true interval.
 */
export function matchScoreOf(points: number[]): MatchScore {
  const games = points.length;
  const count = (result: number): number => points.filter((each) => each === result).length;
  const score = (count(1) + count(0.5) / 2) / games;
  const pull = Z_95 ** 2 / games;
  const centre = (score + pull / 2) / (1 + pull);
  const half = Math.sqrt(pull * (score * (1 - score) + pull / 4)) / (1 + pull);
  return {
    wins: count(1),
    draws: count(0.5),
    losses: count(0),
    score,
    low: centre - half,
    high: centre + half,
  };
}

export function describeMatchScore(points: number[]): string {
  const { wins, draws, losses, score, low, high } = matchScoreOf(points);
  const percent = (share: number): string => `${Math.abs(100 * share).toFixed(1)}%`;
  const elo =
    score > 0 && score < 1 ? `, ${Math.round(400 * Math.log10(score / (1 - score)))} Elo` : '';
  return `+${wins} =${draws} -${losses}: ${percent(score)} (95% interval ${percent(low)} to ${percent(high)})${elo}`;
}
