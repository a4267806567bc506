import type { Table } from '$lib/core/rules';
import { language } from '$lib/i18n/language.svelte';
import chineseTitles from '../mazes/chinese-titles.json';
import { LEVELS } from '../rules/options';
import type { Ending } from '../rules/state';
import { t } from './words';

const CHINESE_TITLES = new Map(Object.entries(chineseTitles));

/** Reactive. */
export function mazeTitle(title = ''): string {
  return (language() === 'zh' && CHINESE_TITLES.get(title)) || title || t.untitled;
}

export function describe({ mode, level, title }: Table): { mode: string; level: string } {
  const modes: Record<string, string> = t.modes;
  if (mode === 'maze') return { mode: t.modes.maze, level: mazeTitle(title) };
  if (mode === 'daily') return { mode: t.modes.daily, level: '' };
  const named = LEVELS.find((name) => name === level);
  const [width, height, speed, food] = level.match(/\d+/g)?.map(Number) ?? [];
  const custom = [`${width}×${height}`, t.speedIs(speed), t.apples(food)].join(' · ');
  return { mode: modes[mode] ?? mode, level: named ? t.levels[named] : food ? custom : level };
}

export function endingInWords(ending: Ending): string {
  return t.endings[ending.kind === 'crashed' ? ending.into : ending.kind];
}
