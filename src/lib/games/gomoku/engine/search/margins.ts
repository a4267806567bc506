/** How selective the search is. Depths are in parts of a ply; margins are scores. */
export const MARGINS = {
  /** The depth that even a certain move costs: in free play, and when defending. */
  moveCost: 11,
  defenceCost: 4,
  /** The further depth for each natural unit of surprise: off the principal line, on it, at the root. */
  surpriseCost: 25,
  principalSurpriseCost: 23,
  rootSurpriseCost: 19,
  /** The most that surprise costs a move which is tried first, or has shown promise. */
  promisingCost: 11,
  /** Taken from a deep node that the table knows no move for. */
  unknownCost: 11,
  /** How far below zero a move's depth may fall before it is not tried at all. */
  overdraft: 44,
  defenceOverdraft: 53,
  /** The same, where every move so far has lost. */
  desperateOverdraft: 63,
  /** The most that refutations add to a cell's rating, and how fast each earns that. */
  refutationWeight: 65,
  refutationGain: 50,
  /** A node this far above beta is not searched; the margin grows with each ply of depth. */
  aheadMargin: 38,
  aheadMarginDefending: 171,
  aheadMarginPerPly: 62,
  /** Likewise below alpha. */
  behindMargin: 158,
  behindMarginPerPly: 243,
  /** Short of those margins, the depth taken from a node for each 256 of score ahead, or behind. */
  aheadCost: 8,
  behindCost: 10,
  /** The fours that one attempt to win by fours may try. */
  foursPerAttempt: 54,
  /** Half the first window round the last iteration's score. */
  aspiration: 38,
  /** The percentage of its nodes that the root gives the threat solver. */
  solverShare: 11,
};

export type Margins = typeof MARGINS;
