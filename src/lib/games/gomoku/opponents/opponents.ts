import { t } from '$lib/i18n';
import type { Level } from '../rules/options';

const PORTRAITS = import.meta.glob<string>('./portraits/*.svg', {
  eager: true,
  query: '?no-inline',
  import: 'default',
});

export function opponentName(level: Level): string {
  return t(`gomoku.opponents.${level}`);
}

/** The address of a picture. */
export function portraitOf(level: Level): string {
  return PORTRAITS[`./portraits/${level}.svg`];
}
