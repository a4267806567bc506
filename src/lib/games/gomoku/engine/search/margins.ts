/** How selective the search is. Depths are in parts of a ply; margins are scores. */
export const MARGINS = {
  /** The depth that even a certain move costs: in free play, and when defending. */
  moveCost: 12,
  defenceCost: 8,
  /** The further depth for each natural unit of surprise: off the principal line, on it, at the root. */
  surpriseCost: 36,
  principalSurpriseCost: 32,
  rootSurpriseCost: 24,
  /** The most that surprise costs a move which is tried first, or has shown promise. */
  promisingCost: 14,
  /** Taken from a deep node that the table knows no move for. */
  unknownCost: 12,
  /** How far below zero a move's depth may fall before it is not tried at all. */
  overdraft: 45,
  defenceOverdraft: 64,
  /** The same, where every move so far has lost. */
  desperateOverdraft: 80,
  /** The most that refutations add to a cell's rating, and how fast each earns that. */
  refutationWeight: 85,
  refutationGain: 64,
  /** A node this far above beta is not searched; the margin grows with each ply of depth. */
  aheadMargin: 60,
  aheadMarginDefending: 120,
  aheadMarginPerPly: 70,
  /** Likewise below alpha. */
  behindMargin: 160,
  behindMarginPerPly: 145,
  /** Short of those margins, the depth taken from a node for each 256 of score ahead, or behind. */
  aheadCost: 12,
  behindCost: 12,
  /** The fours that one attempt to win by fours may try. */
  foursPerAttempt: 40,
  /** Half the first window round the last iteration's score. */
  aspiration: 40,
  /** The percentage of its nodes that the root gives the threat solver. */
  solverShare: 10,
};

export type Margins = typeof MARGINS;
