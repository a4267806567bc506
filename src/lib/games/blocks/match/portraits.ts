import type { Strength } from '../rules/modes';

const PORTRAITS = import.meta.glob<string>('./portraits/*.svg', { eager: true, import: 'default' });

export function portraitOf(strength: Strength): string {
  return PORTRAITS[`./portraits/${strength}.svg`];
}
