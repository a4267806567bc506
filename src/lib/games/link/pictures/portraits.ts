import type { Level } from '../rules/options';

const PORTRAITS = import.meta.glob<string>('./art/bot-*.svg', { eager: true, import: 'default' });

export function portraitOf(level: Level): string {
  return PORTRAITS[`./art/bot-${level}.svg`];
}
