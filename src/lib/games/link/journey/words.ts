import { hasMessage, t } from '$lib/i18n';
import type { Stop } from '../levels';

export function stopName({ id }: Stop): string {
  const key = `link.levelNames.${id}`;
  return hasMessage(key) ? t(key) : id;
}

export function stopTitle(stop: Stop): string {
  return t('link.journey.title', { number: stop.number, name: stopName(stop) });
}

export function goalText({ goal, seconds }: Stop): string {
  if (goal.kind === 'chain') return t('link.journey.goals.chain', { length: goal.length });
  return seconds > 0
    ? t('link.journey.goals.time', { seconds })
    : t(`link.journey.goals.${goal.kind}`);
}
