<!-- @component One file's way in: the preview, the progress and the report. -->
<script lang="ts">
  import { proxy } from 'comlink';
  import { onMount } from 'svelte';
  import { t } from '$lib/i18n';
  import { formatDate, formatNumber } from '$lib/i18n/format';
  import { loadSettings } from '$lib/platform/settings.svelte';
  import { LISTS, type Counts } from '$lib/records/backup/format';
  import type { Preview, Report } from '$lib/records/backup/import';
  import type { FileProblem } from '$lib/records/backup/read';
  import { askToPersist } from '$lib/platform/persistence';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import { notify } from '$lib/ui/overlays/notices.svelte';
  import { withArchive } from '$lib/archive/client';
  import { entryName, explainBackupProblem, explainEntryProblem } from '$lib/i18n/backup-problems';
  import Facts from './Facts.svelte';
  import Progress from './Progress.svelte';

  type Step =
    | { kind: 'reading' }
    | { kind: 'refused'; problem: FileProblem }
    | { kind: 'preview'; preview: Preview }
    | { kind: 'importing'; share: number }
    | { kind: 'report'; report: Report }
    | { kind: 'failed' };

  let { file, onclose }: { file: File; onclose: () => void } = $props();
  let step: Step = $state.raw({ kind: 'reading' });
  const job = new AbortController();

  async function follow(next: () => Promise<Step>): Promise<void> {
    step = await next().catch((): Step => ({ kind: 'failed' }));
  }

  async function preview(): Promise<Step> {
    const read = await withArchive(job.signal, (archive) => archive.previewBackup(file));
    return read.ok
      ? { kind: 'preview', preview: read.value }
      : { kind: 'refused', problem: read.problem };
  }

  async function merge(): Promise<Step> {
    step = { kind: 'importing', share: 0 };
    const onProgress = proxy((share: number) => {
      // Progress has a channel of its own, and may arrive after the report.
      if (step.kind === 'importing') step = { kind: 'importing', share };
    });
    const merged = await withArchive(job.signal, (archive) =>
      archive.importBackup(file, onProgress),
    ).finally(() => loadSettings().catch(() => {}));
    if (!merged.ok) return { kind: 'refused', problem: merged.problem };
    if (merged.value.added.records > 0) void askToPersist();
    return { kind: 'report', report: merged.value };
  }

  onMount(() => {
    void follow(preview);
    return () => job.abort();
  });

  function close(): void {
    if (step.kind === 'importing') notify(t('data.stopped'));
    onclose();
  }

  function facts(counts: Counts, duplicates: number): [string, string][] {
    return [
      ...LISTS.map((list): [string, string] => [
        t(`data.lists.${list}`),
        formatNumber(counts[list]),
      ]),
      [t('data.duplicates'), formatNumber(duplicates)],
    ];
  }

  /** Each step replaces the button that had the focus. */
  const focus = (button: HTMLElement): void => button.focus({ preventScroll: true });
</script>

<Dialog title={step.kind === 'report' ? t('data.imported') : t('data.import')} onclose={close}>
  {#if step.kind === 'reading'}
    <Progress label={t('data.reading')} share={null} oncancel={close} />
  {:else if step.kind === 'importing'}
    <Progress label={t('data.importing')} share={step.share} oncancel={close} />
  {:else if step.kind === 'preview'}
    <p>{t('data.madeOn', { date: formatDate(step.preview.exported) })}</p>
    <Facts facts={facts(step.preview.counts, step.preview.duplicates)} />
    <p class="muted">{t('data.merges')}</p>
    <div class="row">
      <button class="button" onclick={close}>{t('app.cancel')}</button>
      <button class="button primary" onclick={() => follow(merge)} {@attach focus}>
        {t('data.confirm')}
      </button>
    </div>
  {:else if step.kind === 'report'}
    {const { added, duplicates, leftOut, leftOutCount } = $derived(step.report)}
    <p>{t('data.added')}</p>
    <Facts facts={facts(added, duplicates)} />
    {#if leftOutCount > 0}
      <h3>{t('data.leftOut', { count: leftOutCount })}</h3>
      <ul class="stack">
        {#each leftOut as item (item)}
          <li><b>{entryName(t, item)}</b> {explainEntryProblem(t, item.problem)}</li>
        {/each}
        {#if leftOutCount > leftOut.length}<li>
            {t('data.andMore', { count: leftOutCount - leftOut.length })}
          </li>{/if}
      </ul>
    {/if}
    <button class="button primary" onclick={close} {@attach focus}>{t('data.done')}</button>
  {:else}
    <p class="problem" role="alert">
      {step.kind === 'failed'
        ? t('data.importFailed')
        : `${explainBackupProblem(t, step.problem)} ${t('data.unchanged')}`}
    </p>
    <button class="button" onclick={close} {@attach focus}>{t('app.close')}</button>
  {/if}
</Dialog>

<style>
  ul {
    --gap: 8px;
    margin: 0;
    padding: 0;
    color: var(--muted);
    font-size: 0.9rem;
    list-style: none;
    overflow-wrap: anywhere;
  }

  b {
    display: block;
    color: var(--text);
    font-weight: 600;
  }
</style>
