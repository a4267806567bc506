import { resultOf, type Verdict } from '$lib/core/rules';
import { dayOf, streakOf } from '../days';
import { matches, scanRecords, type Filter } from './history';
import type { RunRecord } from '../record';

export type Results = Record<Verdict, number>;

export interface ChartPoint {
  date: number;
  value: number;
  /** The best ranked value up to and including this run; null before the first. */
  best: number | null;
}

export interface Figures {
  runs: number;
  wins: number;
  /** The mean score, or the mean time of the wins. It means something within one table alone. */
  average: number | null;
  /** Days in a row with a finished run. */
  streak: number;
  chart: ChartPoint[];
  /** Wins, losses and draws by name, most wins first. */
  tally: [name: string, results: Results][];
  /** Everyone who played here, whichever name the filter asks for. */
  names: string[];
}

const CHART_POINTS = 80;

/** What a record's table measures. A table by time has nothing to measure in a loss. */
function measure({ table, result, score, ticks, penalty }: RunRecord): number | null {
  if (table.by === 'score') return score;
  return table.by === 'time' && result === 'won' ? ticks + penalty : null;
}

/** Evenly spaced runs, the first and the last among them. */
function thinOut(points: ChartPoint[]): ChartPoint[] {
  if (points.length <= CHART_POINTS) return points;
  const stride = (points.length - 1) / (CHART_POINTS - 1);
  return Array.from({ length: CHART_POINTS }, (_, at) => points[Math.round(at * stride)]);
}

function countResults(tally: Map<string, Results>, record: RunRecord): void {
  record.names.forEach((name, player) => {
    const results = tally.get(name) ?? { won: 0, lost: 0, drawn: 0 };
    results[resultOf(record, player).result]++;
    tally.set(name, results);
  });
}

/** Reads every record of the filter, so it follows the first rows. Null if it was called off. */
export async function gatherFigures(filter: Filter, signal?: AbortSignal): Promise<Figures | null> {
  const names = new Set<string>();
  const days = new Set<string>();
  const tally = new Map<string, Results>();
  const points: ChartPoint[] = [];
  let best: RunRecord | null = null;
  let runs = 0;
  let wins = 0;

  for await (const batch of scanRecords({ ...filter, name: null })) {
    if (signal?.aborted) return null;
    for (const record of batch) {
      for (const name of record.names) names.add(name);
      if (!matches(filter, record)) continue;
      runs++;
      const player = filter.name === null ? 0 : record.names.indexOf(filter.name);
      if (resultOf(record, player).result === 'won') wins++;
      days.add(record.table.day ?? dayOf(new Date(record.date)));
      countResults(tally, record);
      if ((record.standing ?? Infinity) < (best?.standing ?? Infinity)) best = record;
      const value = measure(record);
      if (value !== null) points.push({ date: record.date, value, best: best && measure(best) });
    }
  }

  const total = points.reduce((sum, { value }) => sum + value, 0);
  return {
    runs,
    wins,
    average: points.length > 0 ? Math.round(total / points.length) : null,
    streak: streakOf(days, dayOf(new Date())),
    chart: thinOut(points),
    tally: [...tally].sort(([, a], [, b]) => b.won - a.won || a.lost - b.lost),
    names: [...names].sort(),
  };
}
