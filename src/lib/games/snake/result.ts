import { resolve } from '$app/paths';
import { t } from '$lib/i18n';
import { formatTicks } from '$lib/i18n/format';
import type { Action, Start, Summary } from '$lib/shell/contract/game';
import type { Play } from '$lib/shell/contract/play';
import { matchHeadline } from '$lib/shell/match/headline';
import { opponentNames } from '$lib/shell/names/names';
import { FORWARD, PENCIL } from '$lib/ui/icons';
import { mazeAfter } from './levels';
import { fieldOf, isDuel, type SnakeTypes } from './rules';
import { isTrial } from './rules/options';
import { fullLength } from './rules/snake';
import { applesEaten, endingInWords, mazeTitle } from './words';

export function headline({ state, run, outcome }: Play<SnakeTypes>): string {
  if (isDuel(state)) return outcome ? matchHeadline(outcome, opponentNames(run.names)) : '';
  return endingInWords(state.ending ?? { kind: 'gaveUp' });
}

export function summary({ state }: Play<SnakeTypes>): Summary {
  const time = { label: t('snake.time'), value: state.ticks, text: formatTicks(state.ticks) };
  if (isDuel(state))
    return { figures: [{ label: t('snake.rounds'), value: state.winners.length }, time] };
  const {
    snakes: [snake],
    speed,
    score,
    ending,
  } = state;
  const ledWithTime = ending?.kind === 'escaped' || ending?.kind === 'picked';
  return {
    figures: [
      { label: t('snake.eaten'), value: snake.eaten, text: applesEaten(state) },
      { label: t('snake.length'), value: fullLength(snake) },
      { label: t('snake.speed'), value: speed },
      ledWithTime ? { label: t('snake.score'), value: score } : time,
    ],
  };
}

export function actions({ run, state }: Play<SnakeTypes>, start: Start<SnakeTypes>): Action[] {
  const { options } = run;
  if (isTrial(options)) {
    const href = resolve('/snake/editor/');
    return [{ label: t('snake.backToEditor'), icon: PENCIL, leads: true, href }];
  }
  const { ending, speed } = fieldOf(state);
  const maze = ending?.kind === 'escaped' && options.mode === 'maze' && mazeAfter(options.maze);
  if (!maze) return [];
  return [
    {
      label: t('snake.nextMaze', { title: mazeTitle(maze.title) }),
      icon: FORWARD,
      leads: true,
      run: () => start({ options: { mode: 'maze', speed, maze } }),
    },
  ];
}
