import { t } from '$lib/i18n';
import { shownName } from '../names/names';
import type { RunRecord } from '$lib/records/record';

export function players({ names }: RunRecord): string {
  return names.map(shownName).join(t('history.versus'));
}

export function winner({ names, result }: RunRecord): string {
  if (result === 'drawn') return t('history.results.drawn');
  return shownName(names[result === 'won' ? 0 : 1] ?? '');
}

/** What sets a record apart from a plain ranked one. */
export function marks({ table, result, aided, origin, standing }: RunRecord): string[] {
  return [
    table.by === 'time' && result !== 'won' && t(`history.results.${result}`),
    aided && t('history.aided'),
    origin !== 'fresh' && origin !== 'daily' && t(`history.origins.${origin}`),
    standing === undefined && table.by !== 'tally' && t('history.unranked'),
  ].filter((mark) => mark !== false);
}
