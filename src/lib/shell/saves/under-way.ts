import { invalidateAll } from '$app/navigation';
import { t } from '$lib/i18n';
import type { SavedSummary } from '$lib/records/db/saved-runs';
import { notify } from '$lib/ui/overlays/notices.svelte';
import { runsUnderWay } from './saves.svelte';

/** For a page that is of use without what it reads. If that fails, the player is told so. */
export function readOrWarn<Value>(
  reading: Promise<Value>,
  fallback: NoInfer<Value>,
): Promise<Value> {
  return reading.catch(() => {
    notify(t('storage.savesUnread'), { label: t('run.retry'), run: invalidateAll });
    return fallback;
  });
}

export function runsToContinue(): Promise<SavedSummary[]> {
  return readOrWarn(runsUnderWay(), []);
}
