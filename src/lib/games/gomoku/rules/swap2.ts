import type { Colour } from './board';

export const SWAP2_CHOICES = ['black', 'white', 'twoMore'] as const;
export type Swap2Choice = (typeof SWAP2_CHOICES)[number];

export type Swap2Step = 'placeThree' | 'firstChoice' | 'placeTwo' | 'lastChoice';

interface StepRule {
  /** Who acts. Black stands for the player who opens. */
  actor: Colour;
  /** The step is over once so many stones stand. */
  placing?: { until: number; next: Swap2Step };
  choices: readonly Swap2Choice[];
}

/**
 * One player places three stones. The other takes a colour, or places two more and leaves the choice
 * to the first. Whoever has White then moves.
 */
export const SWAP2: Record<Swap2Step, StepRule> = {
  placeThree: { actor: 'black', placing: { until: 3, next: 'firstChoice' }, choices: [] },
  firstChoice: { actor: 'white', choices: SWAP2_CHOICES },
  placeTwo: { actor: 'white', placing: { until: 5, next: 'lastChoice' }, choices: [] },
  lastChoice: { actor: 'black', choices: ['black', 'white'] },
};
