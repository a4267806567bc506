import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { t } from '$lib/i18n';
import { opposite } from '../../rules/board';
import { transcriptOf, type Game } from '../../rules/game';
import { handedOver } from '../../study/hand-over';
import type { Exercise } from '../../training/exercise';
import { lengthOf, type Puzzle } from '../puzzle';

export function exerciseOf(puzzle: Puzzle): Exercise {
  return { ...puzzle, goal: puzzle.kind === 'defend' ? 'defend' : 'win' };
}

export function taskOf(puzzle: Puzzle): string {
  const other = t(`gomoku.colours.${opposite(puzzle.first)}`);
  return t(`gomoku.puzzles.tasks.${puzzle.kind}`, { moves: lengthOf(puzzle), other });
}

/** Opens the line that was played on the analysis board. */
export function analyse(game: Game): void {
  const [transcript, names] = [transcriptOf(game), { black: '', white: '' }];
  handedOver.value = { transcript, names, computer: null, origin: 'imported' };
  void goto(resolve('/gomoku/review/'));
}
