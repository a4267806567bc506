import { MAX_NAME_LENGTH } from '$lib/core/run';

/** A character as the eye counts it: a flag, or a letter or emoji with all that is joined to it. */
const CHARACTER = /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}\u{E0020}-\u{E007F}]|\u200d.)*/gsu;
const MAX_CHARACTER_UNITS = 16;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Cuts a player's text to a number of characters: by default, the most that a name has. */
export function clip(text: string, length: number = MAX_NAME_LENGTH): string {
  const characters = text.match(CHARACTER)?.slice(0, length) ?? [];
  return characters.map((character) => character.slice(0, MAX_CHARACTER_UNITS)).join('');
}

/** A player's text, fit for a sentence: it is of bounded length, and cannot reorder the words around it. */
export function shownText(text: string, length: number = MAX_NAME_LENGTH): string {
  const whole = text.replace(/\p{Bidi_Control}/gu, '').trim();
  const shown = clip(whole, length) === whole ? whole : `${clip(whole, length)}…`;
  return RIGHT_TO_LEFT.test(shown) ? `\u2068${shown}\u2069` : shown;
}
