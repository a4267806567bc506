import { TICKS_PER_SECOND } from '$lib/core/rules';

/** Seconds behind the best, or ahead of it. It is cut to hundredths as every clock is, so that it agrees with the result. */
export function splitGap(ticks: number, best: number): string {
  const hundredths = Math.floor((100 * Math.abs(ticks - best)) / TICKS_PER_SECOND);
  const sign = ticks === best ? '±' : ticks > best ? '+' : '−';
  return sign + (hundredths / 100).toFixed(2);
}
