import * as v from 'valibot';
import { nameSchema, type Run } from '$lib/core/run';
import { t } from '$lib/i18n';
import { setting } from '$lib/platform/settings.svelte';
import { lastName } from '$lib/shell/names/names';
import type { Names } from './formats/draft';
import type { GomokuTypes } from './rules';
import type { Options } from './rules/options';

/** The two people last named at set-up, Black first. */
export const lastPair = setting<[string, string]>(
  'gomoku.names',
  v.tuple([nameSchema, nameSchema]),
  ['', ''],
);

/** Two people who give no names still need different ones, or the history would count them as one. */
function nameAt(names: string[], index: number): string {
  return names.at(index)?.trim() || t('run.nameOf', { player: index + 1 });
}

/** The names that a new run is given. */
export function namesFor(
  { computer }: Pick<Options, 'computer'>,
  pair: string[] = lastPair.value,
): string[] {
  return computer ? [lastName.value] : [nameAt(pair, 0), nameAt(pair, 1)];
}

export function namesByColour({ options: { computer }, names }: Run<GomokuTypes>): Names {
  if (!computer) return { black: nameAt(names, 0), white: nameAt(names, 1) };
  const [person, machine] = [names[0].trim() || t('gomoku.you'), t('gomoku.computer')];
  return computer.colour === 'black'
    ? { black: machine, white: person }
    : { black: person, white: machine };
}
