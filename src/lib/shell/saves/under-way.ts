import { invalidateAll } from '$app/navigation';
import { t } from '$lib/i18n';
import type { SavedSummary } from '$lib/records/db/saved-runs';
import { notify } from '$lib/ui/overlays/notices.svelte';
import { runsUnderWay } from './saves.svelte';

/** For a page that offers to continue. If the saves cannot be read, the player is told so. */
export function runsToContinue(): Promise<SavedSummary[]> {
  return runsUnderWay().catch(() => {
    notify(t('storage.savesUnread'), { label: t('run.retry'), run: invalidateAll });
    return [];
  });
}
