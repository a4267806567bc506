<!-- @component Tells the player, on any page, of whatever storage has refused. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { loadSettings, onSettingFailure } from '$lib/platform/settings.svelte';
  import { onOutdated } from '$lib/records/db/database';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import { notices, notify } from '$lib/ui/overlays/notices.svelte';
  import { retryUnsaved, unsavedRuns } from './saves.svelte';

  /** A run's own screens warn of its record, and have no room for more. */
  let { showingRun }: { showingRun: boolean } = $props();

  let outdated = $state(false);
  const runCause = $derived(unsavedRuns().find(({ finished }) => !finished)?.cause);
  const recordCause = $derived(unsavedRuns().find(({ finished }) => finished)?.cause);

  const reload = (): void => location.reload();

  function onvisibilitychange(): void {
    retryUnsaved();
    // A setting that could not be read is never overwritten, so this failure loses nothing.
    if (!document.hidden) loadSettings().catch(() => {});
  }

  $effect(() => onOutdated(() => (outdated = true)));

  $effect(() =>
    onSettingFailure((cause) => {
      if (!notices.current)
        notify(t('storage.settingFailed', { cause: t(`storage.causes.${cause}`) }));
    }),
  );

  $effect(() => {
    if (runCause) notify(t('storage.runFailed', { cause: t(`storage.causes.${runCause}`) }));
  });
</script>

<svelte:window onpagehide={retryUnsaved} />
<svelte:document {onvisibilitychange} />

{#if outdated}
  <Dialog title={t('storage.outdated.title')} onclose={reload}>
    <p class="muted">{t('storage.outdated.text')}</p>
    <button class="button large primary" data-first onclick={reload}>{t('app.reload')}</button>
  </Dialog>
{:else if recordCause && !showingRun}
  <p class="card problem" role="alert">
    {t('storage.recordWaiting', { cause: t(`storage.causes.${recordCause}`) })}
  </p>
{/if}

<style>
  .card {
    position: sticky;
    bottom: max(8px, env(safe-area-inset-bottom));
    max-width: 30rem;
    margin: 8px auto;
  }
</style>
