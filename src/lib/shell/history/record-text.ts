import { shownName } from '../names/names';
import type { RunRecord } from '$lib/records/record';
import { t } from './words';

export function players({ names }: RunRecord): string {
  return names.map(shownName).join(t.versus);
}

export function winner({ names, result }: RunRecord): string {
  if (result === 'drawn') return t.results.drawn;
  return shownName(names[result === 'won' ? 0 : 1] ?? '');
}

/** What sets a record apart from a plain ranked one. */
export function marks({ table, result, aided, origin, standing }: RunRecord): string[] {
  return [
    table.by === 'time' && result !== 'won' && t.results[result],
    aided && t.aided,
    origin !== 'fresh' && origin !== 'daily' && t.origins[origin],
    standing === undefined && table.by !== 'tally' && t.unranked,
  ].filter((mark) => mark !== false);
}
