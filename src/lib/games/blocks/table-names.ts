import type { Table } from '$lib/core/rules';
import { t } from '$lib/i18n';
import { DIFFICULTIES, MODES, STRENGTHS } from './rules/modes';

export function lengthName(mode: 'sprint' | 'dig', count: number): string {
  return t(mode === 'dig' ? 'blocks.rowCount' : 'blocks.lineCount', { count });
}

/** A table's level is its difficulty, bot or length. */
function levelName({ mode, level }: Table): string {
  if (mode === 'sprint' && level === 'standard') return t('blocks.speedingSprint');
  if (mode === 'sprint' || mode === 'dig') return lengthName(mode, Number(level));
  const strength = mode === 'versus' && STRENGTHS.find((known) => known === level);
  if (strength) return t(`blocks.bots.${strength}.name`);
  const difficulty = DIFFICULTIES.find((known) => known === level);
  return difficulty ? t(`blocks.difficulties.${difficulty}`) : '';
}

function modeName({ mode }: Table): string {
  if (mode === 'marathon') return t('blocks.endless');
  const known = mode === 'marathon150' ? 'marathon' : MODES.find((each) => each === mode);
  return known ? t(`blocks.modes.${known}.name`) : mode;
}

export function describe(table: Table): { mode: string; level: string } {
  return { mode: modeName(table), level: levelName(table) };
}
