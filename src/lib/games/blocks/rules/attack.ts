import type { Award } from './scoring';

/** The rows of garbage for a clear, by its lines. */
const LINE_ATTACK = {
  plain: [0, 0, 1, 2, 4],
  mini: [0, 0, 1],
  spin: [0, 2, 4, 6],
} as const;
/** By the clears in a row before this one. A longer combo earns the last figure. */
const COMBO_ATTACK = [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5] as const;
const BACK_TO_BACK_ATTACK = 1;
const PERFECT_ATTACK = 10;

export function attackOf({
  lines,
  spin,
  combo,
  backToBack,
  perfect,
}: Omit<Award, 'points'>): number {
  return (
    LINE_ATTACK[spin][lines] +
    COMBO_ATTACK[Math.min(combo, COMBO_ATTACK.length - 1)] +
    (backToBack ? BACK_TO_BACK_ATTACK : 0) +
    (perfect ? PERFECT_ATTACK : 0)
  );
}
