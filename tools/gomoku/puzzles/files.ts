import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { KINDS, makePuzzles, parsePuzzles, type Puzzle } from '$lib/games/gomoku/puzzles/puzzle';

export const COLLECTION = 'src/lib/games/gomoku/puzzles';

export function readPuzzles(folder: string): Puzzle[] {
  return KINDS.flatMap((kind) => parsePuzzles(readFileSync(join(folder, `${kind}.sgf`), 'utf8')));
}

/** One file a kind, easiest first. */
export function writePuzzles(folder: string, puzzles: Puzzle[]): void {
  const sorted = puzzles.toSorted((a, b) => a.rating - b.rating);
  for (const kind of KINDS) {
    const text = makePuzzles(sorted.filter((puzzle) => puzzle.kind === kind));
    writeFileSync(join(folder, `${kind}.sgf`), text);
  }
}
