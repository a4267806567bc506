import { TICKS_PER_SECOND } from '$lib/core/rules';
import type { State } from '../rules/state';

/** Pieces a second, to two places. The first second counts whole, or one early drop would be 60. */
export function paceOf({ counts, ticks }: State): string {
  return (counts.pieces / Math.max(1, ticks / TICKS_PER_SECOND)).toFixed(2);
}
