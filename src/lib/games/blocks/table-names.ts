import type { Table } from '$lib/core/rules';
import { t } from '$lib/i18n';
import { DIFFICULTIES, MODES, STRENGTHS } from './rules/modes';

export function lengthName(mode: 'sprint' | 'dig', count: number): string {
  return t(mode === 'dig' ? 'blocks.rowCount' : 'blocks.lineCount', { count });
}

/** A table's level is its difficulty, bot or length. A Marathon with a finish has two parts, as in `easy-150`. */
function levelName({ mode, level }: Table): string {
  if (mode === 'sprint' && level === 'standard') return t('blocks.speedingSprint');
  if (mode === 'sprint' || mode === 'dig') return lengthName(mode, Number(level));
  const strength = mode === 'versus' && STRENGTHS.find((known) => known === level);
  if (strength) return t(`blocks.bots.${strength}.name`);
  const [first, lines] = level.split('-');
  const difficulty = DIFFICULTIES.find((known) => known === first);
  if (!difficulty) return '';
  const name = t(`blocks.difficulties.${difficulty}`);
  return mode === 'marathon' && !lines ? t('blocks.endlessAt', { difficulty: name }) : name;
}

export function describe(table: Table): { mode: string; level: string } {
  const mode = MODES.find((known) => known === table.mode);
  return { mode: mode ? t(`blocks.modes.${mode}.name`) : table.mode, level: levelName(table) };
}
