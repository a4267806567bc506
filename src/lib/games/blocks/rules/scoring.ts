import type { Spin } from './rotation';

const LINE_POINTS = {
  plain: [0, 100, 300, 500, 800],
  mini: [100, 200, 400],
  spin: [400, 800, 1200, 1600],
} as const;
const PERFECT_POINTS = [0, 800, 1200, 1800, 2000] as const;
const COMBO_POINTS = 50;
/** For each cell dropped, whatever the level. */
export const DROP_POINTS = { soft: 1, hard: 2 } as const;

export const CLEAR_KINDS = [
  'singles',
  'doubles',
  'triples',
  'quads',
  'tSpins',
  'miniTSpins',
] as const;
export type ClearKind = (typeof CLEAR_KINDS)[number];

/** What one locked piece did. */
export interface Placement {
  lines: number;
  spin: Spin;
  /** The field is left empty. */
  perfect: boolean;
}

export interface Award extends Placement {
  /** The clears in a row before this one. */
  combo: number;
  backToBack: boolean;
  points: number;
}

export interface Streaks {
  /** Pieces in a row that cleared a line. */
  clears: number;
  /** Quads and T-spin clears since the last plain clear of one to three lines. */
  difficult: number;
}

/** Scores a locked piece, and carries the streaks on. */
export function award(streaks: Streaks, placement: Placement, level: number): Award {
  const { lines, spin, perfect } = placement;
  const difficult = lines === 4 || (lines > 0 && spin !== 'plain');
  const backToBack = difficult && streaks.difficult > 0;
  const combo = lines > 0 ? streaks.clears : 0;

  streaks.clears = lines > 0 ? streaks.clears + 1 : 0;
  if (lines > 0) streaks.difficult = difficult ? streaks.difficult + 1 : 0;

  const base = LINE_POINTS[spin][lines];
  const bonuses =
    (backToBack ? base / 2 : 0) + combo * COMBO_POINTS + (perfect ? PERFECT_POINTS[lines] : 0);
  return { ...placement, combo, backToBack, points: (base + bonuses) * level };
}

export function kindOf({ lines, spin }: Placement): ClearKind | null {
  if (spin !== 'plain') return spin === 'mini' ? 'miniTSpins' : 'tSpins';
  return lines > 0 ? CLEAR_KINDS[lines - 1] : null;
}
