import type { Strength } from '../rules/modes';
import { QUADS, SPINS, TIDY, type Weights } from './weights';

/** How one strength plays. */
export interface Style {
  piecesPerSecond: number;
  /** The pieces that it plans for, five at most. */
  depth: number;
  /** The stacks that it keeps in mind after each of them. */
  width: number;
  holds: boolean;
  /** Whether it soft-drops, to slide or spin a piece under another. */
  tucks: boolean;
  /** The pieces in a thousand that it lets fall a column off. */
  slips: number;
  weights: Weights;
}

// prettier-ignore
export const STYLES: Record<Strength, Style> = {
  beginner: { piecesPerSecond: 0.4, depth: 1, width: 1,  holds: false, tucks: false, slips: 60, weights: TIDY },
  easy:     { piecesPerSecond: 0.9, depth: 2, width: 4,  holds: true,  tucks: false, slips: 25, weights: QUADS },
  normal:   { piecesPerSecond: 1.4, depth: 3, width: 6,  holds: true,  tucks: true,  slips: 8,  weights: QUADS },
  hard:     { piecesPerSecond: 1.7, depth: 4, width: 10, holds: true,  tucks: true,  slips: 4,  weights: SPINS },
  master:   { piecesPerSecond: 2.3, depth: 5, width: 32, holds: true,  tucks: true,  slips: 0,  weights: SPINS },
};
