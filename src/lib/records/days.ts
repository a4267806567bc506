/** As in 2026-12-25 09:30:00, which spreadsheets read in every locale. */
export function localTime(time: Date): string {
  const shifted = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace('T', ' ');
}

/** The local date, as in 2026-12-25. */
export function dayOf(time: Date): string {
  return localTime(time).slice(0, 10);
}

/** Whether a text is a real date, written as `dayOf` writes it. */
export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
}

/** The first day of the month that is so many months from a day's. */
export function addMonths(day: string, months: number): string {
  const [year, month] = day.split('-').map(Number);
  return new Date(Date.UTC(year, month - 1 + months)).toISOString().slice(0, 10);
}

/** The weeks, Monday to Sunday, that hold a day's month. */
export function weeksOfMonth(day: string): string[][] {
  const first = addMonths(day, 0);
  const weeks: string[][] = [];
  let monday = addDays(first, -((new Date(first).getUTCDay() + 6) % 7));
  for (; monday < addMonths(day, 1); monday = addDays(monday, 7)) {
    weeks.push(Array.from({ length: 7 }, (_, at) => addDays(monday, at)));
  }
  return weeks;
}

/** How many days in a row, up to `day`, are among `played`. That day's run may still be to come. */
export function streakOf(played: Set<string>, day: string): number {
  const last = played.has(day) ? day : addDays(day, -1);
  let streak = 0;
  while (played.has(addDays(last, -streak))) streak++;
  return streak;
}
