import { rowsOfAttacks } from '../rules/garbage';
import type { Piece, Shape } from '../rules/piece';
import type { Spin } from '../rules/rotation';
import type { Streaks } from '../rules/scoring';
import type { State } from '../rules/state';
import { gridOf, type Grid } from './grid';

/** All that the bot is told, which is what a player sees. It shares nothing that the rules change. */
export interface Sight {
  grid: Grid;
  piece: Piece;
  spin: Spin;
  previews: Shape[];
  held: Shape | null;
  holdUsed: boolean;
  streaks: Streaks;
  /** The rows on the meter. */
  incoming: number;
}

export function sightOf({ field, falling, queue, held, holdUsed, streaks, garbage }: State): Sight {
  return {
    grid: gridOf(field),
    piece: { ...falling.piece },
    spin: falling.spin,
    previews: queue.next.map(({ shape }) => shape),
    held,
    holdUsed,
    streaks: { ...streaks },
    incoming: rowsOfAttacks(garbage.incoming),
  };
}
