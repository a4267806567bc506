import { opposite, USUAL_SIZE, type Colour } from '../rules/board';
import { emptyTranscript } from '../rules/game';
import type { Level, Options } from '../rules/options';

/** What a player picks for a game on an empty board. */
export interface Choices extends Pick<Options, 'size' | 'rule'> {
  mode: 'computer' | 'friend';
  level: Level;
  /** The player's own, against the computer. */
  colour: Colour;
}

/** What the choices under Options are until the player changes them. */
export const USUAL = { colour: 'black', size: USUAL_SIZE, rule: 'freestyle' } as const;

export function choicesOf({ size, rule, computer }: Options): Choices {
  const { level = 'easy', colour = 'white' } = computer ?? {};
  return { mode: computer ? 'computer' : 'friend', level, colour: opposite(colour), size, rule };
}

export function optionsOf({ mode, level, colour, size, rule }: Choices): Options {
  const computer = mode === 'computer' ? { level, colour: opposite(colour) } : null;
  return { ...emptyTranscript(size, rule), computer };
}
