import { opposite, USUAL_SIZE, type Colour } from '../rules/board';
import { emptyTranscript } from '../rules/game';
import type { Level, Options, TimeControl } from '../rules/options';

/** What a player picks for a game on an empty board. */
export interface Choices extends Pick<Options, 'size' | 'rule' | 'opening' | 'timeControl'> {
  mode: 'computer' | 'friend';
  level: Level;
  /** The player's own, against the computer. */
  colour: Colour;
}

/** What the choices under Options are until the player changes them. */
export const USUAL = { colour: 'black', size: USUAL_SIZE, rule: 'freestyle' } as const;

/** The computer takes less than the least increment for a move, so it never loses on time. */
export const TIME_CONTROLS: TimeControl[] = [
  { start: 3 * 60, increment: 2 },
  { start: 5 * 60, increment: 3 },
  { start: 10 * 60, increment: 5 },
  { start: 30 * 60, increment: 30 },
];

/** As players write it: minutes, and the increment in seconds. */
export function timeControlName({ start, increment }: TimeControl): string {
  return `${start / 60}+${increment}`;
}

export function choicesOf({ size, rule, computer, opening, timeControl }: Options): Choices {
  const { level = 'easy', colour = 'white' } = computer ?? {};
  const mode = computer ? 'computer' : 'friend';
  return { mode, level, colour: opposite(colour), size, rule, opening, timeControl };
}

export function optionsOf({
  mode,
  level,
  colour,
  size,
  rule,
  opening,
  timeControl,
}: Choices): Options {
  const computer = mode === 'computer' ? { level, colour: opposite(colour) } : null;
  return { ...emptyTranscript(size, rule), computer, opening, timeControl };
}
