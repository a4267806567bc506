import type { Board, Cell, Pair } from '../board';
import { bomb } from './bomb';
import { chick } from './chick';
import { clam } from './clam';
import { current, endOfRow } from './current';
import { faceDown } from './face-down';
import { ice } from './ice';
import { ivy } from './ivy';
import { key, lock } from './lock';
import { cellsWith, countAt, type Special, type SpecialName } from './mechanic';
import { portal } from './portal';
import { rocket } from './rocket';

/** In the order in which they act, and give way to a shuffle. Those that move tiles come last. */
export const MECHANICS = {
  bomb,
  ice,
  ivy,
  clam,
  lock,
  key,
  rocket,
  faceDown,
  chick,
  portal,
  current,
};

export const SPECIAL_NAMES = Object.keys(MECHANICS) as SpecialName[];

/** What one mechanic did after a pair, and where. */
export interface Happening {
  name: SpecialName;
  cells: Cell[];
}

export function readSign(sign: string): Special | undefined {
  for (const name of SPECIAL_NAMES) {
    const count = MECHANICS[name].read(sign);
    if (count !== undefined) return { name, count };
  }
  return undefined;
}

export function namesOn({ specials }: Board): SpecialName[] {
  const present = [...specials.values()].map(({ name }) => name);
  return present.length > 0 ? SPECIAL_NAMES.filter((name) => present.includes(name)) : [];
}

/** A tile's own special, and its row's. */
export function specialsAt(board: Board, cell: Cell): Special[] {
  return [cell, endOfRow(board, cell)].flatMap((at) => board.specials.get(at) ?? []);
}

export function isHeld({ specials }: Board, cell: Cell): boolean {
  const special = specials.size > 0 && specials.get(cell);
  return (special && MECHANICS[special.name].holds?.(special.count)) || false;
}

export function isHidden({ specials }: Board, cell: Cell): boolean {
  const special = specials.get(cell);
  return (special && MECHANICS[special.name].hides) ?? false;
}

/** The tile that must go soonest, if that is within so many moves. Within 0, the board is lost. */
export function dueWithin(board: Board, moves: number): Cell | undefined {
  let due: Cell | undefined;
  for (const [cell, { name, count }] of board.specials) {
    if (!MECHANICS[name].isDeadline || count > moves) continue;
    if (due === undefined || count < countAt(board, due)) due = cell;
  }
  return due;
}

/** Lets each mechanic on the board answer a pair whose cells have just been emptied. */
export function answerMatch(board: Board, pair: Pair): Happening[] {
  if (board.specials.size === 0) return [];
  const names = namesOn(board);
  const borne = pair.map((cell) => board.specials.get(cell)?.name);
  for (const cell of pair) board.specials.delete(cell);
  return names.flatMap((name) => {
    const taken = pair.filter((_, end) => borne[end] === name);
    const turn = { board, pair, taken, cells: cellsWith(board, name) };
    const cells = MECHANICS[name].afterMatch?.(turn) ?? [];
    return cells.length > 0 ? { name, cells } : [];
  });
}

export function removeSpecials(board: Board, name: SpecialName): void {
  for (const cell of cellsWith(board, name)) board.specials.delete(cell);
}

/** Takes off the first mechanic that could stand in the way of a win. False if there is none. */
export function giveWay(board: Board): boolean {
  const name = namesOn(board).find((name) => !MECHANICS[name].lasts);
  if (name) removeSpecials(board, name);
  return name !== undefined;
}
