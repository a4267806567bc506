import type { Colour } from '../rules/board';
import { gameAfter, type Ending } from '../rules/game';
import { mainLine, type GameTree } from './tree';

/** The ways to lose other than to five in a row, named as the rules' endings are. */
export const LOSSES = ['resigned', 'time', 'foul'] as const;

export interface GameResult {
  /** Null for a draw. */
  winner: Colour | null;
  by?: (typeof LOSSES)[number];
}

export function resultOfEnding({ kind, winner }: Ending): GameResult {
  const by = LOSSES.find((loss) => loss === kind);
  return by ? { winner, by } : { winner };
}

/** What the board shows at the end of the main line, or else what the record says. */
export function resultOf(tree: GameTree): GameResult | null {
  const { ending } = gameAfter(mainLine(tree));
  return ending ? resultOfEnding(ending) : tree.result;
}
