import type { Table } from '$lib/core/rules';
import { language } from '$lib/platform/language';
import { findBuiltIn } from '../mazes';
import { LEVELS } from '../rules/options';
import type { Ending } from '../rules/state';
import { t } from './words';

/** A built-in maze has a name in each language; a player's has the one that they gave it. */
export function mazeTitle(level: string, title: string | undefined): string {
  const builtIn = findBuiltIn(level);
  const isBuiltIn = builtIn && (title ?? builtIn.maze.title) === builtIn.maze.title;
  if (!isBuiltIn) return title || t.untitled;
  return (language() === 'zh' && builtIn.chineseTitle) || builtIn.maze.title;
}

export function describe({ mode, level, title }: Table): { mode: string; level: string } {
  const modes: Record<string, string> = t.modes;
  if (mode === 'maze') return { mode: t.modes.maze, level: mazeTitle(level, title) };
  if (mode === 'daily') return { mode: t.modes.daily, level: '' };
  const named = LEVELS.find((name) => name === level);
  const [width, height, speed, food] = level.match(/\d+/g)?.map(Number) ?? [];
  const custom = [`${width}×${height}`, t.speedIs(speed), t.apples(food)].join(' · ');
  return { mode: modes[mode] ?? mode, level: named ? t.levels[named] : food ? custom : level };
}

export function endingInWords(ending: Ending): string {
  return t.endings[ending.kind === 'crashed' ? ending.into : ending.kind];
}
