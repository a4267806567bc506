import type { Run } from '$lib/core/run';
import { t } from '$lib/i18n';
import { lastName, lastPairOf, shownName } from '$lib/shell/names/names';
import type { Names } from './formats/draft';
import type { GomokuTypes } from './rules';
import type { Colour } from './rules/board';
import type { Options } from './rules/options';

/** Black first. */
export const lastPair = lastPairOf('gomoku');

/** The names that a new run is given. */
export function namesFor({ computer }: Pick<Options, 'computer'>): string[] {
  return computer ? [lastName.value] : lastPair.value.map((name) => name.trim());
}

/** Who plays a run. It holds no translated word, so it may be stored. */
export interface Players {
  /** Empty for the computer, and for a person who gave no name. */
  names: Names;
  computer?: Colour;
}

export function playersOf({ options: { computer }, names }: Run<GomokuTypes>): Players {
  const [first, second = ''] = names;
  if (!computer) return { names: { black: first, white: second } };
  return {
    names: { black: first, white: first, [computer.colour]: '' },
    computer: computer.colour,
  };
}

/** Gives whoever has no name one in the player's language. */
export function namesOf({ names, computer }: Players): Names {
  const nameOf = (colour: Colour, player: number): string => {
    if (colour === computer) return t('gomoku.computer');
    return names[colour].trim() || (computer ? t('gomoku.you') : t('run.nameOf', { player }));
  };
  return { black: nameOf('black', 1), white: nameOf('white', 2) };
}

/** Safe to put in a sentence. A file's player who has no name goes by the colour. */
export function shownNames(names: Names): Names {
  const show = (colour: Colour): string =>
    names[colour].trim() ? shownName(names[colour]) : t(`gomoku.colours.${colour}`);
  return { black: show('black'), white: show('white') };
}
