import { resultOf, type Verdict } from '$lib/core/rules';
import { figureOf } from '$lib/core/stars';
import { matches, scanRecords, type Filter, type Order } from './history';
import type { RunRecord } from '../record';

export type Results = Record<Verdict, number>;

export interface ChartPoint {
  /** Its place among all the runs that the chart stands for, from 0. */
  index: number;
  date: number;
  value: number;
  /** The best ranked value up to and including this run; null before the first. */
  best: number | null;
}

/** They describe exactly the records that are listed for the same filter and order. */
export interface Figures {
  runs: number;
  /** The filter's records that a ranking leaves out. */
  unlisted: number;
  /** Runs that began part of the way through, and so count in neither the win rate nor the tally. */
  playedOn: number;
  /** From 0 to 1; null where none of the runs was there to be won. */
  winRate: number | null;
  /** The mean score, or the mean time of the wins. It means something within one table alone. */
  average: number | null;
  chart: ChartPoint[];
  /** Wins, losses and draws by name, most wins first. A player who gave none goes by seat, from 0. */
  tally: [player: string | number, results: Results][];
  /** Everyone who played here, whichever name the filter asks for. */
  names: string[];
}

const CHART_POINTS = 80;

/** What a record's table measures. A table by time has nothing to measure in a loss. */
export function measure(record: RunRecord): number | null {
  const { by } = record.table;
  return by === 'score' || (by === 'time' && record.result === 'won') ? figureOf(by, record) : null;
}

/** A run that began part of the way through is nobody's win or loss. */
export function isPlayedOn({ origin }: RunRecord): boolean {
  return origin === 'imported' || origin === 'continued';
}

/** Evenly spaced runs, with the first, the last, both extremes and the personal best among them. */
function thinOut(points: ChartPoint[], best: ChartPoint | undefined): ChartPoint[] {
  if (points.length <= CHART_POINTS) return points;
  const stride = (points.length - 1) / (CHART_POINTS - 1);
  const kept = new Set([
    ...Array.from({ length: CHART_POINTS }, (_, at) => points[Math.round(at * stride)]),
    points.reduce((a, b) => (b.value < a.value ? b : a)),
    points.reduce((a, b) => (b.value > a.value ? b : a)),
    best,
  ]);
  return points.filter((point) => kept.has(point));
}

function countResults(tally: Map<string | number, Results>, record: RunRecord): void {
  record.names.forEach((name, player) => {
    const results = tally.get(name || player) ?? { won: 0, lost: 0, drawn: 0 };
    results[resultOf(record, player).result]++;
    tally.set(name || player, results);
  });
}

interface Gathering {
  order: Order;
  /** Whether a record's mode goes on until the player loses. */
  isEndless(record: RunRecord): boolean;
  signal?: AbortSignal;
}

/** Reads every record of the filter, so it follows the first rows. Null if it was called off. */
export async function gatherFigures(
  filter: Filter,
  { order, isEndless, signal }: Gathering,
): Promise<Figures | null> {
  const names = new Set<string>();
  const tally = new Map<string | number, Results>();
  const points: ChartPoint[] = [];
  const counts = { runs: 0, unlisted: 0, playedOn: 0 };
  const contests = { played: 0, won: 0 };
  let best: { standing: number; point: ChartPoint } | undefined;

  function chart(record: RunRecord): void {
    const { date, standing = Infinity } = record;
    const value = measure(record);
    if (value === null) return;
    const point = { index: points.length, date, value, best: best?.point.value ?? null };
    points.push(point);
    if (value === 0 || standing >= (best?.standing ?? Infinity)) return;
    point.best = value;
    best = { standing, point };
  }

  function judge(record: RunRecord): void {
    if (isPlayedOn(record)) counts.playedOn++;
    // Between two players every game is somebody's win, so there is no one rate to give.
    else if (record.table.by === 'tally') countResults(tally, record);
    // A ranking by time holds nothing but wins.
    else if (!isEndless(record) && !(order === 'best' && record.table.by === 'time')) {
      contests.played++;
      if (record.result === 'won') contests.won++;
    }
  }

  for await (const batch of scanRecords({ ...filter, name: null })) {
    if (signal?.aborted) return null;
    for (const record of batch) {
      for (const name of record.names) names.add(name);
      if (!matches(filter, record)) continue;
      if (order === 'best' && record.standing === undefined) {
        counts.unlisted++;
        continue;
      }
      counts.runs++;
      judge(record);
      chart(record);
    }
  }

  const total = points.reduce((sum, { value }) => sum + value, 0);
  return {
    ...counts,
    winRate: contests.played > 0 ? contests.won / contests.played : null,
    average: points.length > 0 ? Math.round(total / points.length) : null,
    chart: thinOut(points, best?.point),
    tally: [...tally].sort(([, a], [, b]) => b.won - a.won || a.lost - b.lost),
    names: [...names].sort(),
  };
}
