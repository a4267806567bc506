import { t } from '$lib/i18n';
import { opposite } from '../../rules/board';
import type { Exercise } from '../../training/exercise';
import { lengthOf, type Puzzle } from '../puzzle';

export function exerciseOf(puzzle: Puzzle): Exercise {
  return { ...puzzle, goal: puzzle.kind === 'defend' ? 'defend' : 'win' };
}

export function taskOf(puzzle: Puzzle): string {
  const other = t(`gomoku.colours.${opposite(puzzle.first)}`);
  return t(`gomoku.puzzles.tasks.${puzzle.kind}`, { moves: lengthOf(puzzle), other });
}
