import { TICKS_PER_SECOND } from '$lib/core/rules';
import { locale } from './language.svelte';

const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0');

/** As in 1:05, or 1:05.25 where hundredths decide a ranking. */
export function formatTicks(ticks: number, hundredths = false): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const clock = `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
  if (!hundredths) return clock;
  return `${clock}.${twoDigits(((ticks % TICKS_PER_SECOND) * 100) / TICKS_PER_SECOND)}`;
}

export function formatNumber(value: number): string {
  return Math.round(value).toLocaleString(locale());
}

/** `share` is from 0 to 1. */
export function formatPercent(share: number): string {
  return share.toLocaleString(locale(), { style: 'percent' });
}

/** `day` is as in 2026-12-25, and is the same day in every time zone. */
export function formatDay(day: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(locale(), { ...parts, timeZone: 'UTC' });
}

export function formatDate(date: number): string {
  return new Date(date).toLocaleDateString(locale(), { dateStyle: 'medium' });
}
