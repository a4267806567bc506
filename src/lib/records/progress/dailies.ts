// A daily that was played to its end is progress, so a streak outlives the records that made it.
import { dailySeed, type Progress } from '$lib/core/rules';
import type { Run } from '$lib/core/run';
import { dayOf, streakOf } from '../days';
import type { RunRecord } from '../record';

const PREFIX = 'daily ';
const LATE = 1;
const ON_ITS_DAY = 2;

/** By day, the games whose daily is done, and whether any was done on that day itself. */
export type Dailies = Map<string, { games: string[]; onItsDay: boolean }>;

export function dailyDone(day: string, onItsDay: boolean): Progress {
  return { [PREFIX + day]: onItsDay ? ON_ITS_DAY : LATE };
}

/** `giveUp` is the rules' action of that name. A ranked try may run past midnight. */
export function dailyProgress(giveUp: unknown, run: Run, record: RunRecord): Progress {
  const { day } = record.table;
  if (day === undefined || run.seed !== dailySeed(run.game, day)) return {};
  const { actions, steps } = run.log;
  if (JSON.stringify(actions[steps[steps.length - 1]]) === JSON.stringify(giveUp)) return {};
  const onItsDay = record.origin === 'daily' || dayOf(new Date(record.date)) === day;
  return dailyDone(day, onItsDay);
}

export function dailiesIn(progress: Record<string, Progress>): Dailies {
  const dailies: Dailies = new Map();
  for (const [game, figures] of Object.entries(progress)) {
    for (const [key, value] of Object.entries(figures)) {
      if (!key.startsWith(PREFIX)) continue;
      const day = key.slice(PREFIX.length);
      const { games = [], onItsDay = false } = dailies.get(day) ?? {};
      dailies.set(day, { games: [...games, game], onItsDay: onItsDay || value === ON_ITS_DAY });
    }
  }
  return dailies;
}

/** Any game's daily keeps the streak. One caught up later does not. */
export function dailyStreak(dailies: Dailies, today: string): number {
  const kept = [...dailies].flatMap(([day, { onItsDay }]) => (onItsDay ? [day] : []));
  return streakOf(new Set(kept), today);
}
