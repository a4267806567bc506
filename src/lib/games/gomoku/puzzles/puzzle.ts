import { seedFromText } from '$lib/core/random';
import { makeSgf, parseSgf } from '../formats/sgf';
import { columnOf, rowOf, type Point } from '../rules/board';
import type { Transcript } from '../rules/game';
import { mainLine, treeOf } from '../tree/tree';

export const KINDS = ['fours', 'threats', 'defend', 'trap'] as const;
export type Kind = (typeof KINDS)[number];

/** Its moves are the solution: a win up to the five, or the one move that defends. */
export interface Puzzle extends Transcript {
  id: string;
  kind: Kind;
  rating: number;
}

const TASKS: Record<Kind, string> = {
  fours: 'win by fours',
  threats: 'win by threats',
  defend: 'defend with the only move',
  trap: 'win by a forbidden point',
};

/** The solver's own moves in the solution. */
export function lengthOf({ moves }: Transcript): number {
  return Math.ceil(moves.length / 2);
}

/** The same for a position however it is turned or mirrored, and whichever colour is to move. */
export function shapeOf({ size, setup, first }: Transcript): string {
  const turned = (point: Point, way: number): Point => {
    const column = way & 1 ? size - 1 - columnOf(size, point) : columnOf(size, point);
    const row = way & 2 ? size - 1 - rowOf(size, point) : rowOf(size, point);
    return way & 4 ? column * size + row : row * size + column;
  };
  const sides = first === 'black' ? [setup.black, setup.white] : [setup.white, setup.black];
  return Array.from({ length: 8 }, (_, way) =>
    sides.map((side) => side.map((point) => turned(point, way)).sort((a, b) => a - b)).join('/'),
  ).sort()[0];
}

/** It follows from the position, so a player's progress outlives a change to the collection. */
export function idOf(position: Transcript): string {
  return seedFromText(shapeOf(position)).toString(36).padStart(7, '0');
}

export function makePuzzles(puzzles: Puzzle[]): string {
  const make = (puzzle: Puzzle): string => {
    const length = puzzle.kind === 'defend' ? '' : ` in ${lengthOf(puzzle)}`;
    const summary = `${TASKS[puzzle.kind]}${length}, rating ${puzzle.rating}`;
    return makeSgf({ ...treeOf(puzzle), event: puzzle.id, summary });
  };
  return puzzles.map(make).join('');
}

/** Throws on a fault, since the files are the project's own. */
export function parsePuzzles(text: string): Puzzle[] {
  const entries = parseSgf(text);
  if (!entries.ok) throw new Error(`The puzzles are not SGF: ${entries.problem.kind}.`);
  return entries.value.map((entry, index) => {
    const draft = entry.read();
    if (!draft.ok) throw new Error(`Puzzle ${index + 1} is unreadable: ${draft.problem.kind}.`);
    const { event, rule, summary = '' } = draft.value;
    const kind = KINDS.find((each) => summary.startsWith(TASKS[each]));
    const rating = Number(/rating (\d+)/.exec(summary)?.[1]);
    if (!kind || !rule || !rating)
      throw new Error(`Puzzle ${index + 1} lacks its task, its rule or its rating.`);
    return { ...mainLine({ ...draft.value, rule }), id: event, kind, rating };
  });
}
