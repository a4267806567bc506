import { pointName } from '../../src/lib/games/gomoku/rules/notation';
import type { Transcript } from '../../src/lib/games/gomoku/rules/game';
import { COLLECTION, readPuzzles } from '../../tools/gomoku/puzzles/files';
import type { GomokuPage } from './gomoku-page';
import { expect } from './support/test';

export const PUZZLES = readPuzzles(COLLECTION);

const namesOf = (points: number[]) => points.map((point) => pointName(15, point));

/** Finds a puzzle by the stones on the board, before any move is made. */
export async function puzzleOn(gomoku: GomokuPage) {
  await gomoku.stones.first().waitFor();
  const labels = await gomoku.stones.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  return PUZZLES.find(
    ({ setup: { black, white } }) =>
      black.length + white.length === labels.length &&
      namesOf(black).every((name) => labels.includes(`${name}, Black`)) &&
      namesOf(white).every((name) => labels.includes(`${name}, White`)),
  );
}

/** Plays the solver's moves of a line, and waits for each reply. */
export async function solve(
  gomoku: GomokuPage,
  { moves }: Transcript,
  play = (name: string) => gomoku.play(name),
) {
  for (const [index, name] of namesOf(moves).entries()) {
    if (index % 2 === 0) await play(name);
    else await expect(gomoku.point(name)).toHaveAccessibleName(/last move/);
  }
}
