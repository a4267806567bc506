import type { Table } from '$lib/core/rules';
import { t } from '$lib/i18n';
import { GRAVITIES, turnGravity } from '../rules/gravity';
import { LEVELS, MODES } from '../rules/options';
import { isTurned } from '../board/fit';
import { windowSize } from '../live/window-fit';

/** A custom table's level holds its five choices, as in `10-8-10-60-down`. */
function describeCustom(level: string): string {
  const parts = level.split('-');
  const [width, height, kinds, seconds] = parts.map(Number);
  const gravity = GRAVITIES.find((name) => name === parts[4]);
  if (!gravity) return level;
  const shown = turnGravity(gravity, isTurned({ width, height }, windowSize()));
  return [
    `${width}×${height}`,
    t('link.kindCount', { count: kinds }),
    seconds > 0 ? t('link.secondCount', { count: seconds }) : t('link.noLimit'),
    ...(shown === 'none' ? [] : [t(`link.gravities.${shown}`)]),
  ].join(' · ');
}

export function describe(table: Table): { mode: string; level: string } {
  const mode = MODES.find((name) => name === table.mode);
  const level = LEVELS.find((name) => name === table.level);
  return {
    mode: mode ? t(`link.modes.${mode}`) : table.mode,
    level: level ? t(`link.levels.${level}`) : describeCustom(table.level),
  };
}
