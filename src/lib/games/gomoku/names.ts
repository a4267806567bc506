import { t } from '$lib/i18n';
import { lastName, lastPairOf, shownName } from '$lib/shell/names/names';
import type { Play } from '$lib/shell/contract/play';
import { opponentName } from './opponents/opponents';
import { firstPlayer, type GomokuTypes } from './rules';
import type { Colour } from './rules/board';
import type { Computer, Options } from './rules/options';
import type { Names } from './tree/tree';

/** A run with the state that it has reached. */
export type Played = Pick<Play<GomokuTypes>, 'run' | 'state'>;

/** The player who begins comes first. */
export const lastPair = lastPairOf('gomoku');

/** The names that a new run is given. */
export function namesFor({ computer }: Pick<Options, 'computer'>): string[] {
  return computer ? [lastName.value] : lastPair.value.map((name) => name.trim());
}

/** Who plays a run. It holds no translated word, so it may be stored. */
export interface Players {
  /** Empty for the computer, and for a person who gave no name. */
  names: Names;
  computer: Computer | null;
  /** Whether the first of two people has White. */
  swapped?: boolean;
}

export function playersOf({ run, state }: Played): Players {
  const { computer, swapped } = state;
  const [first, second = ''] = run.names;
  const [black, white] = firstPlayer(state) === 'black' ? [first, second] : [second, first];
  return { names: { black, white }, computer, swapped };
}

/** Gives whoever has no name one in the player's language. */
export function namesOf({ names, computer, swapped = false }: Players): Names {
  const nameOf = (colour: Colour, isFirst: boolean): string => {
    if (colour === computer?.colour) return opponentName(computer.level);
    return (
      names[colour].trim() ||
      (computer ? t('gomoku.you') : t('run.nameOf', { player: isFirst ? 1 : 2 }))
    );
  };
  return { black: nameOf('black', !swapped), white: nameOf('white', swapped) };
}

/** Those of a run, safe to put in a sentence. */
export function namesInPlay(played: Played): Names {
  return shownNames(namesOf(playersOf(played)));
}

/** Safe to put in a sentence. A file's player who has no name goes by the colour. */
export function shownNames(names: Names): Names {
  const show = (colour: Colour): string =>
    names[colour].trim() ? shownName(names[colour]) : t(`gomoku.colours.${colour}`);
  return { black: show('black'), white: show('white') };
}
