import { t } from '$lib/i18n';
import { describeEnding } from '../commentary';
import { opposite } from '../rules/board';
import { gameAfter } from '../rules/game';
import { pointName } from '../rules/notation';
import { foulAt } from '../rules/renju';
import type { Attempt } from './attempt.svelte';
import { hasFive, sprungTrap } from './exercise';

function whyWrong({ game, exercise }: Attempt, from: number): string {
  const [point, reply] = game.moves.slice(from).map((move) => pointName(game.size, move));
  const other = t(`gomoku.colours.${opposite(exercise.first)}`);
  if (exercise.refute && !game.ending && reply)
    return t('gomoku.study.retry.worse', { point, other, reply });
  if (game.ending?.winner || exercise.goal === 'defend')
    return t('gomoku.puzzles.loses', { point, other });
  if (!reply) return describeEnding(game);
  const why = hasFive(gameAfter(game, from)) ? 'missedFive' : 'escapes';
  return t(`gomoku.puzzles.${why}`, { point, other, reply });
}

/** What to say beside the board. `task` is said until the first move, and `praise` at the end. */
export function describeAttempt(attempt: Attempt, task: string, praise: string): string {
  const { phase, hint, game } = attempt;
  if (phase.is === 'solved') return praise;
  if (phase.is === 'wrong') return whyWrong(attempt, phase.from);
  if (phase.is !== 'turn') return t(`gomoku.puzzles.phases.${phase.is}`);
  if (phase.note === 'engineLost') return t('gomoku.puzzles.engineLost');
  if (hint?.showsPoint) return t('gomoku.hinted', { point: pointName(game.size, hint.point) });
  if (hint) {
    const stones = hint.idea.stones.map((stone) => pointName(game.size, stone)).join(', ');
    return t(`gomoku.puzzles.ideas.${hint.idea.kind}`, { stones });
  }
  if (phase.note) return `${t('gomoku.lessons.notThat')} ${task}`;
  if (game.moves.length === 0) return task;
  const trap = sprungTrap(game);
  return trap === undefined
    ? t(`gomoku.puzzles.${hasFive(game) ? 'makeFive' : 'goOn'}`)
    : t('gomoku.puzzles.trapped', { point: pointName(game.size, trap), foul: foulAt(game, trap) });
}
