import type { Progress } from '$lib/core/rules';
import type { Gravity } from './gravity';
import type { Shape } from './shapes';

export interface Stage {
  shape: Shape;
  gravity: Gravity;
  /** The time a pair, as a percentage of the timed mode's at the same difficulty. */
  time: number;
}

export const STAGES: Stage[] = [
  { shape: 'full', gravity: 'none', time: 140 },
  { shape: 'diamond', gravity: 'none', time: 135 },
  { shape: 'full', gravity: 'down', time: 130 },
  { shape: 'ring', gravity: 'none', time: 125 },
  { shape: 'pillars', gravity: 'none', time: 120 },
  { shape: 'butterfly', gravity: 'up', time: 115 },
  { shape: 'full', gravity: 'right', time: 110 },
  { shape: 'gates', gravity: 'left', time: 105 },
  { shape: 'cross', gravity: 'outward', time: 100 },
  { shape: 'ring', gravity: 'inward', time: 94 },
  { shape: 'wall', gravity: 'down', time: 87 },
  { shape: 'fort', gravity: 'inward', time: 80 },
];

/** Where a player's progress holds the furthest stage reached at a difficulty. */
export function stageKey(level: string): string {
  return `stage ${level}`;
}

/** The furthest stage that is open. */
export function reachedStage(progress: Progress, level: string): number {
  return Math.min(Math.floor(progress[stageKey(level)] ?? 1), STAGES.length);
}
