import type { Table } from '$lib/core/rules';
import { hasMessage, t } from '$lib/i18n';
import { shownText } from '$lib/i18n/player-text';
import type { HelpSection } from '$lib/shell/contract/game';
import { builtInMazes } from './levels';
import { MAX_TITLE_LENGTH, mazeLevel, tidyTitle, type Maze } from './rules/maze';
import { LEVELS } from './rules/options';
import type { Ending } from './rules/state';

/** Reactive. A player's own title is isolated, so that it cannot reorder the words around it. */
export function mazeTitle(title = ''): string {
  const builtIn = `snake.mazeTitles.${title}`;
  if (hasMessage(builtIn)) return t(builtIn);
  return shownText(tidyTitle(title), MAX_TITLE_LENGTH) || t('snake.untitled');
}

export function sizeAndQuota({ rows, quota }: Maze): string {
  return `${rows[0].length}×${rows.length} · ${t('snake.apples', { count: quota })}`;
}

export function describe({ mode, level, title }: Table): { mode: string; level: string } {
  const modeName = `snake.modes.${mode}`;
  if (mode === 'maze') {
    // A table that has no record yet comes without its title.
    const known = title ?? builtInMazes.find((maze) => mazeLevel(maze) === level)?.title;
    return { mode: t('snake.modes.maze'), level: mazeTitle(known) };
  }
  if (mode === 'daily') return { mode: t('snake.modes.daily'), level: '' };
  const named = LEVELS.find((name) => name === level);
  const [width, height, speed, food] = level.match(/\d+/g)?.map(Number) ?? [];
  const custom = [
    `${width}×${height}`,
    t('snake.speedIs', { speed }),
    t('snake.apples', { count: food }),
  ].join(' · ');
  return {
    mode: hasMessage(modeName) ? t(modeName) : mode,
    level: named ? t(`snake.levels.${named}`) : food ? custom : level,
  };
}

export function endingInWords(ending: Ending): string {
  return t(`snake.endings.${ending.kind === 'crashed' ? ending.into : ending.kind}`);
}

export function help(): HelpSection[] {
  return [
    { title: t('snake.help.rules.title'), text: t('snake.help.rules.text') },
    { title: t('snake.help.mazes.title'), text: t('snake.help.mazes.text') },
    {
      title: t('snake.help.controls.title'),
      text: t('snake.help.controls.text'),
      keys: [
        ['↑ → ↓ ←', t('snake.help.controls.turn')],
        ['W A S D', t('snake.help.controls.turn')],
      ],
    },
  ];
}
