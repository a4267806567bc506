import { database, startingWith } from './db/database';

/** As in 2026-12-25 09:30:00, which spreadsheets read in every locale. */
export function localTime(time: Date): string {
  const shifted = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace('T', ' ');
}

/** The local date, as in 2026-12-25. */
export function dayOf(time: Date): string {
  return localTime(time).slice(0, 10);
}

function dayBefore(day: string): string {
  return new Date(Date.parse(day) - 86_400_000).toISOString().slice(0, 10);
}

/** How many days in a row, up to `day`, are among `played`. That day's run may still be to come. */
export function streakOf(played: Set<string>, day: string): number {
  let streak = 0;
  for (let at = played.has(day) ? day : dayBefore(day); played.has(at); at = dayBefore(at))
    streak++;
  return streak;
}

async function daysPlayed(game: string): Promise<Set<string>> {
  const index = (await database()).transaction('records').store.index('byDay');
  const played = new Set<string>();
  let cursor = await index.openKeyCursor(startingWith(game), 'prevunique');
  for (; cursor; cursor = await cursor.continue()) played.add(cursor.key[1]);
  return played;
}

/** How many days in a row a game's daily was finished. Without storage, none. */
export async function dailyStreak(game: string, day: string = dayOf(new Date())): Promise<number> {
  return streakOf(await daysPlayed(game).catch(() => new Set<string>()), day);
}
