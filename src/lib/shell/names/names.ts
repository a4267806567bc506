import * as v from 'valibot';
import { nameSchema } from '$lib/core/run';
import { t } from '$lib/i18n';
import { shownText } from '$lib/i18n/player-text';
import { setting, type Setting } from '$lib/platform/settings.svelte';

export const lastName = setting('name', nameSchema, '');
export const nameAsked = setting('device.nameAsked', v.boolean(), false);

/** The two people last named for a game on one device. */
export function lastPairOf(game: string): Setting<[string, string]> {
  return setting(`${game}.names`, v.tuple([nameSchema, nameSchema]), ['', '']);
}

/** A name as every screen shows it. Links and old backups may hold longer ones than a field takes. */
export function shownName(name: string): string {
  return shownText(name) || t('run.anonymous');
}

/** One of two opponents, by name or, where they gave none, by seat. */
export function opponentName(player: string | number): string {
  return typeof player === 'string' ? shownName(player) : t('run.nameOf', { player: player + 1 });
}

/** Whoever played a run: one name, or one against another. */
export function playersText(names: string[]): string {
  return names.length > 1 ? opponentNames(names).join(t('challenge.versus')) : shownName(names[0]);
}

/** Both sides of a match. A bot has a name in each language, and so none in the run. */
export function opponentNames(names: string[], bot?: string): string[] {
  const [first, second] = [0, 1].map((seat) => opponentName(names[seat] || seat));
  return [first, bot ?? second];
}
