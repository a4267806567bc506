import type { Table } from '$lib/core/rules';
import { hasMessage, t } from '$lib/i18n';
import { LEVELS } from './rules/options';
import type { Ending } from './rules/state';

/** Reactive. */
export function mazeTitle(title = ''): string {
  const builtIn = `snake.mazeTitles.${title}`;
  return hasMessage(builtIn) ? t(builtIn) : title || t('snake.untitled');
}

export function describe({ mode, level, title }: Table): { mode: string; level: string } {
  const modeName = `snake.modes.${mode}`;
  if (mode === 'maze') return { mode: t('snake.modes.maze'), level: mazeTitle(title) };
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
