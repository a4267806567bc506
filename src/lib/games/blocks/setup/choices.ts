import { today } from '$lib/platform/today';
import type { Deal } from '$lib/shell/contract/game';
import type { Difficulty, Mode, Options } from '../rules/modes';
import type { BlocksTypes } from '../rules/state';

export interface Choices {
  mode: Mode;
  difficulty: Difficulty;
}

export function choicesOf(options: Options): Choices {
  return { mode: options.mode, difficulty: 'difficulty' in options ? options.difficulty : 'easy' };
}

export function deal({ mode, difficulty }: Choices): Deal<BlocksTypes> {
  if (mode === 'marathon' || mode === 'classic') return { options: { mode, difficulty } };
  return { options: mode === 'daily' ? { mode, day: today() } : { mode } };
}

/** The same options, but that a daily run moves on to today's. */
export function again(options: Options): Options {
  return deal(choicesOf(options)).options;
}
