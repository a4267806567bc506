import { today } from '$lib/platform/today';
import type { Options } from '../rules/modes';

/** The same options, but that a daily run moves on to today's. */
export function forToday(options: Options): Options {
  return options.mode === 'daily' ? { mode: 'daily', day: today() } : options;
}
