// How well a run is played, as against how far it gets. None of it is part of an outcome.
import type { Action } from './actions';
import { shortestKeys, type FinesseKey } from './finesse';
import { isModern, TOP_SPEED } from './modes';
import type { Piece } from './piece';
import type { State } from './state';

export const LINES_A_SPLIT = 10;

export interface Technique {
  keys: number;
  faults: number;
  /** In a race, the tick at which each ten lines were done. */
  splits: number[];
}

/** A piece placed with more presses than it needed. */
export interface Fault {
  piece: Piece;
  shortest: FinesseKey[];
}

/** Takes note of an action that was accepted. */
export function countKeys({ technique, falling }: State, action: Action): void {
  const count = (presses: number): void => {
    technique.keys++;
    falling.presses += presses;
    falling.dragged = null;
  };
  if (action.type === 'drop' || action.type === 'hold') count(0);
  else if (action.type === 'turn') count(action.turn === 2 ? 2 : 1);
  else if (action.type === 'press') count(action.direction === 'down' ? 0 : 1);
  else if (action.type === 'step' && action.direction !== 'down') {
    if (falling.dragged !== action.direction) count(1);
    falling.dragged = action.direction;
  }
}

/** Judges the falling piece as it is about to lock. At top speed there is no air to move it in. */
export function findFault({ field, falling, options, level }: State): Fault | null {
  const { piece, entered, presses, spin } = falling;
  if (presses === 0 || spin !== 'plain' || level >= TOP_SPEED) return null;
  const shortest = shortestKeys(field, entered, piece, isModern(options));
  return shortest && shortest.length < presses ? { piece, shortest } : null;
}

export function keysPerPiece({ technique, counts }: State): number {
  return technique.keys / Math.max(1, counts.pieces);
}
