<!-- @component The state of storage, and the ways in and out of it. -->
<script lang="ts">
  import { proxy } from 'comlink';
  import { onMount } from 'svelte';
  import * as v from 'valibot';
  import { t } from '$lib/i18n';
  import { download } from '$lib/platform/files';
  import { formatDate } from '$lib/i18n/format';
  import { locale } from '$lib/i18n/language.svelte';
  import { setting } from '$lib/platform/settings.svelte';
  import { MAX_BACKUP_BYTES } from '$lib/records/backup/format';
  import { today } from '$lib/platform/today';
  import { askToPersist } from '$lib/platform/persistence';
  import { dateSchema } from '$lib/records/record';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import FileButton from '$lib/ui/controls/FileButton.svelte';
  import { notify } from '$lib/ui/overlays/notices.svelte';
  import { withArchive } from '$lib/archive/client';
  import { getGames } from '../../contract/games';
  import Facts from './Facts.svelte';
  import ImportDialog from './ImportDialog.svelte';
  import Progress from './Progress.svelte';
  import { recordsAsCsv } from './spreadsheet';
  import { storageState, type StorageState } from './storage-state';

  const games = getGames();
  const lastBackup = setting('device.lastBackup', v.nullable(dateSchema), null);

  let storage: StorageState = $state.raw({ persistence: 'askable', used: null });
  let importing: File | null = $state.raw(null);
  let exporting: AbortController | null = $state.raw(null);
  let share: number | null = $state(null);

  function megabytes(bytes: number): string {
    const options = { style: 'unit', unit: 'megabyte', maximumFractionDigits: 1 } as const;
    return (bytes / 1e6).toLocaleString(locale(), options);
  }

  async function refresh(): Promise<void> {
    storage = await storageState();
  }

  onMount(() => {
    void refresh();
    return () => exporting?.abort();
  });

  async function protect(): Promise<void> {
    if (!(await askToPersist())) notify(t('data.refused'));
    await refresh();
  }

  async function runExport(job: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const controller = new AbortController();
    [exporting, share] = [controller, null];
    await job(controller.signal).catch(
      () => controller.signal.aborted || notify(t('data.exportFailed')),
    );
    exporting = null;
  }

  async function saveBackup(signal: AbortSignal): Promise<void> {
    const onProgress = proxy((done: number) => void (share = done));
    const { file, records, damaged } = await withArchive(signal, (archive) =>
      archive.exportBackup(onProgress),
    );
    download(`recess-backup-${today()}.json`, file);
    lastBackup.value = Date.now();
    if (file.size > MAX_BACKUP_BYTES) notify(t('data.exportedTooLarge'));
    else
      notify(
        damaged > 0
          ? t('data.exportedBut', { count: damaged })
          : t('data.exported', { count: records }),
      );
  }

  async function saveCsv(signal: AbortSignal): Promise<void> {
    download(`recess-records-${today()}.csv`, await recordsAsCsv(games, signal));
  }

  function endImport(): void {
    importing = null;
    void refresh();
  }
</script>

<section class="card stack" id="data" aria-labelledby="data-title">
  <h2 id="data-title">{t('data.title')}</h2>
  <Facts
    facts={[
      [t('data.storage'), t(`data.persistence.${storage.persistence}`)],
      [t('data.used'), storage.used === null ? '–' : megabytes(storage.used)],
      [
        t('data.lastBackup'),
        lastBackup.value === null ? t('data.never') : formatDate(lastBackup.value),
      ],
    ]}
  />
  <p class="muted">{t(`data.advice.${storage.persistence}`)}</p>
  <div class="buttons">
    <button class="button primary" onclick={() => runExport(saveBackup)}>{t('data.export')}</button>
    <FileButton onpick={(file) => (importing = file)}>{t('data.import')}</FileButton>
    <button class="button" onclick={() => runExport(saveCsv)}>{t('data.csv')}</button>
    <button class="button" disabled={storage.persistence !== 'askable'} onclick={protect}>
      {t('data.protect')}
    </button>
  </div>
</section>

{#if exporting}
  <Dialog title={t('data.title')} onclose={() => exporting?.abort()}>
    <Progress label={t('data.exporting')} {share} oncancel={() => exporting?.abort()} />
  </Dialog>
{/if}

{#each importing ? [importing] : [] as file (file)}
  <ImportDialog {file} onclose={endImport} />
{/each}

<style>
  p {
    min-height: 2lh;
    font-size: 0.9rem;
  }

  .buttons {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13rem), 1fr));
    gap: 8px;
  }
</style>
