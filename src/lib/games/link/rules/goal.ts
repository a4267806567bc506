import { countPairs, type Board } from './board';
import { cellsWith } from './mechanics/mechanic';

/** What wins a board: to clear it, to free its chicks, or to clear it with a chain on the way. */
export type Goal = { kind: 'clear' | 'free' } | { kind: 'chain'; length: number };

export const CLEAR: Goal = { kind: 'clear' };

/** Whether the board has nothing more to ask for. An empty one never has. */
export function isDone(goal: Goal, board: Board): boolean {
  return (goal.kind === 'free' ? cellsWith(board, 'chick').length : countPairs(board)) === 0;
}

/** How long the chain under way must already be for the pairs left to complete the goal's. */
export function chainNeeded(goal: Goal, board: Board, longest: number): number {
  if (goal.kind !== 'chain' || longest >= goal.length) return 0;
  return Math.max(0, goal.length - countPairs(board));
}
