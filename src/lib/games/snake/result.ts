import { resolve } from '$app/paths';
import { t } from '$lib/i18n';
import { formatTicks } from '$lib/i18n/format';
import type { Action, Start, Summary } from '$lib/shell/contract/game';
import type { Play } from '$lib/shell/contract/play';
import { FORWARD } from '$lib/ui/icons';
import { PENCIL } from './icons';
import { mazeAfter } from './levels';
import { scoreOf } from './rules/move';
import { isTrial } from './rules/options';
import { fullLength } from './rules/snake';
import type { SnakeTypes } from './rules/state';
import { mazeTitle } from './words';

export function summary({ state }: Play<SnakeTypes>): Summary {
  const { eaten, quota, snake, speed, ticks, ending } = state;
  return {
    figures: [
      { label: t('snake.eaten'), value: eaten, text: quota ? `${eaten}/${quota}` : undefined },
      { label: t('snake.length'), value: fullLength(snake) },
      { label: t('snake.speed'), value: speed },
      ending?.kind === 'escaped'
        ? { label: t('snake.score'), value: scoreOf(state) }
        : { label: t('snake.time'), value: ticks, text: formatTicks(ticks) },
    ],
  };
}

export function actions({ run, state }: Play<SnakeTypes>, start: Start<SnakeTypes>): Action[] {
  const { options } = run;
  if (isTrial(options)) {
    const href = resolve('/snake/editor/');
    return [{ label: t('snake.backToEditor'), icon: PENCIL, leads: true, href }];
  }
  const maze =
    state.ending?.kind === 'escaped' && options.mode === 'maze' && mazeAfter(options.maze);
  if (!maze) return [];
  return [
    {
      label: t('snake.nextMaze', { title: mazeTitle(maze.title) }),
      icon: FORWARD,
      leads: true,
      run: () => start({ options: { mode: 'maze', speed: state.speed, maze } }),
    },
  ];
}
