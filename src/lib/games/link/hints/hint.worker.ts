// Searches for one board's hints, off the page's thread.
import { expose } from 'comlink';
import type { Board } from '../rules/board';
import type { Goal } from '../rules/goal';
import { createAdviser, type Advice, type Adviser } from './adviser';

let adviser: Adviser | undefined;

export function advise(board: Board, goal: Goal): Advice {
  return (adviser ??= createAdviser(goal))(board);
}

expose(advise);
