import { RULE_SETS } from '$lib/games/gomoku/rules/lines';
import { appendFileSync, readFileSync } from 'node:fs';
import * as v from 'valibot';

export const TRAINING_SIZE = 15;

const numbers = v.array(v.number());

/** `best` and `scores` are what the search found after the first `opening` moves, and each later. */
const TrainingGame = v.object({
  rule: v.optional(v.picklist(RULE_SETS), 'freestyle'),
  moves: numbers,
  opening: v.number(),
  best: numbers,
  scores: numbers,
});
export type TrainingGame = v.InferOutput<typeof TrainingGame>;

/** A last line without its end is a game that was still being written, and is left out. */
export function readGames(path: string): TrainingGame[] {
  const lines = readFileSync(path, 'utf8').split('\n').slice(0, -1).filter(Boolean);
  return lines.map((line) => v.parse(TrainingGame, JSON.parse(line)));
}

export function appendGame(path: string, game: TrainingGame): void {
  appendFileSync(path, `${JSON.stringify(game)}\n`);
}
