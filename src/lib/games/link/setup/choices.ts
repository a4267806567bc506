import type { Progress } from '$lib/core/rules';
import { today } from '$lib/platform/today';
import type { Deal } from '$lib/shell/contract/game';
import { lastPair } from '../duel/names';
import { JOURNEY } from '../levels';
import { nextStop } from '../levels/progress';
import { windowSize } from '../live/window-fit';
import type { LinkTypes } from '../rules';
import { FIRST_SPECIAL_DAY } from '../rules/daily';
import { isPossible, LEVELS } from '../rules/options';
import type { Custom, Level, Mode, Options } from '../rules/options';

export interface Choices {
  mode: Mode;
  level: Level;
  stage: number;
  /** The id of the journey's level. */
  stop: string;
  custom: Custom;
}

function isUpright(): boolean {
  return windowSize().height > windowSize().width;
}

function firstCustom(): Custom {
  const size = isUpright() ? { width: 8, height: 10 } : { width: 10, height: 8 };
  return { ...size, kinds: 10, seconds: 60, gravity: 'none' };
}

export function choicesOf(options: Options, progress?: Progress): Choices {
  const lastStop = options.mode === 'journey' ? options.level : JOURNEY[0].id;
  return {
    mode: options.mode,
    level: LEVELS.find((level) => 'level' in options && level === options.level) ?? 'easy',
    stage: options.mode === 'stages' ? options.stage : 1,
    stop: progress ? nextStop(progress).id : lastStop,
    custom: options.mode === 'custom' ? { ...options } : firstCustom(),
  };
}

export function dailyOptions(day: string, level: Level): Options {
  return { mode: 'daily', level, day, ...(day >= FIRST_SPECIAL_DAY && { special: true }) };
}

export function deal({ mode, level, stage, stop, custom }: Choices): Deal<LinkTypes> | null {
  switch (mode) {
    case 'journey':
      return { options: { mode, level: stop } };
    case 'friend':
      return { options: { mode }, names: lastPair.value.map((name) => name.trim()) };
    case 'custom':
      return isPossible(custom) ? { options: { ...custom, mode, upright: isUpright() } } : null;
    case 'stages':
      return { options: { mode, level, stage, upright: isUpright() } };
    case 'daily':
      return { options: dailyOptions(today(), level) };
    default:
      return { options: { mode, level } };
  }
}
