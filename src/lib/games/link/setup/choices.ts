import { today } from '$lib/platform/today';
import type { Deal } from '$lib/shell/contract/game';
import { isPossible, type Custom, type Level, type Mode, type Options } from '../rules/options';
import type { LinkTypes } from '../rules/state';
import { windowSize } from '../live/window-fit';

export interface Choices {
  mode: Mode;
  level: Level;
  stage: number;
  custom: Custom;
}

const FIRST_CUSTOM: Custom = { width: 10, height: 8, kinds: 10, seconds: 60, gravity: 'none' };

export function choicesOf(options: Options): Choices {
  return {
    mode: options.mode,
    level: options.mode === 'custom' ? 'easy' : options.level,
    stage: options.mode === 'stages' ? options.stage : 1,
    custom: { ...(options.mode === 'custom' ? options : FIRST_CUSTOM) },
  };
}

export function deal({ mode, level, stage, custom }: Choices): Deal<LinkTypes> | null {
  if (mode === 'custom') return isPossible(custom) ? { options: { ...custom, mode } } : null;
  const upright = windowSize().height > windowSize().width;
  if (mode === 'stages') return { options: { mode, level, stage, upright } };
  return { options: mode === 'daily' ? { mode, level, day: today() } : { mode, level } };
}
