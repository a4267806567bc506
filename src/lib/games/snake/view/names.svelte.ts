import type { Table } from '$lib/core/rules';
import { language } from '$lib/platform/language';
import type { BuiltInMaze } from '../mazes';
import { LEVELS } from '../rules/options';
import type { Ending } from '../rules/state';
import { t } from './words';

let builtIn: BuiltInMaze[] = $state.raw([]);
let loading: Promise<unknown> | undefined;

/**
 * Reactive. A built-in maze has a Chinese title too. The mazes are too large to load with every
 * board, so the first call for one fetches them, and the English title stands in until they come.
 */
export function mazeTitle(level: string, title: string | undefined): string {
  if (!title || language() !== 'zh') return title || t.untitled;
  loading ??= import('../mazes').then(
    (module) => (builtIn = module.builtInMazes),
    () => (loading = undefined),
  );
  const own = builtIn.find((entry) => entry.level === level && entry.maze.title === title);
  return own?.chineseTitle ?? title;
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
