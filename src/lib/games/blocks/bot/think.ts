import { createRandom, nextInt, pick, type Random, type Seed } from '$lib/core/random';
import type { Strength } from '../rules/modes';
import { entryOf, findPlacements } from './moves';
import { search, type Plan } from './search';
import type { Sight } from './sight';
import { STYLES } from './styles';

export interface Question {
  sight: Sight;
  strength: Strength;
  /** Decides whether this piece slips. */
  seed: Seed;
}

/** The same plan with one tap too many or too few. */
function slip(sight: Sight, plan: Plan, random: Random): Plan {
  const { shape, rotation, x } = plan.target.piece;
  const start = plan.hold ? entryOf(sight.grid, shape) : sight;
  const beside = (start ? findPlacements(sight.grid, start, false) : []).filter(
    ({ piece }) => piece.rotation === rotation && Math.abs(piece.x - x) === 1,
  );
  return beside.length > 0 ? { ...plan, target: pick(random, beside) } : plan;
}

/** The same question always has the same answer. */
export function think({ sight, strength, seed }: Question): Plan {
  const style = STYLES[strength];
  const random = createRandom(seed);
  const plan = search(sight, style);
  return nextInt(random, 1000) < style.slips ? slip(sight, plan, random) : plan;
}
