import { today } from '$lib/platform/today';
import type { Deal } from '$lib/shell/contract/game';
import type { DIFFICULTIES, Options } from '../rules/modes';
import type { BlocksTypes } from '../rules/state';

export interface Choices {
  mode: Options['mode'];
  difficulty: (typeof DIFFICULTIES)[number];
}

export function choicesOf(options: Options): Choices {
  return { mode: options.mode, difficulty: 'difficulty' in options ? options.difficulty : 'easy' };
}

export function deal({ mode, difficulty }: Choices): Deal<BlocksTypes> {
  if (mode === 'marathon' || mode === 'classic') return { options: { mode, difficulty } };
  return { options: mode === 'daily' ? { mode, day: today() } : { mode } };
}
