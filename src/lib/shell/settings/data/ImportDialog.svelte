<!-- @component One file's way in: the preview, the progress and the report. -->
<script lang="ts">
  import { proxy } from 'comlink';
  import { onMount } from 'svelte';
  import { formatDate, formatNumber } from '$lib/i18n/format';
  import { loadSettings } from '$lib/platform/settings.svelte';
  import { LISTS, type Counts } from '$lib/records/backup/format';
  import type { Preview, Report } from '$lib/records/backup/import';
  import type { FileProblem } from '$lib/records/backup/read';
  import { askToPersist } from '$lib/platform/persistence';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import { notify } from '$lib/ui/overlays/notices.svelte';
  import { t as ui } from '$lib/ui/words';
  import { withArchive } from '$lib/archive/client';
  import { messages } from './messages';
  import Facts from './Facts.svelte';
  import Progress from './Progress.svelte';
  import { t } from './words';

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
    ).finally(loadSettings);
    if (!merged.ok) return { kind: 'refused', problem: merged.problem };
    if (merged.value.added.records > 0) void askToPersist();
    return { kind: 'report', report: merged.value };
  }

  onMount(() => {
    void follow(preview);
    return () => job.abort();
  });

  function close(): void {
    if (step.kind === 'importing') notify(t.stopped);
    onclose();
  }

  function facts(counts: Counts, duplicates: number): [string, string][] {
    return [
      ...LISTS.map((list): [string, string] => [t.lists[list], formatNumber(counts[list])]),
      [t.duplicates, formatNumber(duplicates)],
    ];
  }

  /** Each step replaces the button that had the focus. */
  const focus = (button: HTMLElement): void => button.focus({ preventScroll: true });
</script>

<Dialog title={step.kind === 'report' ? t.imported : t.import} onclose={close}>
  {#if step.kind === 'reading'}
    <Progress label={t.reading} share={null} oncancel={close} />
  {:else if step.kind === 'importing'}
    <Progress label={t.importing} share={step.share} oncancel={close} />
  {:else if step.kind === 'preview'}
    <p>{t.madeOn(formatDate(step.preview.exported))}</p>
    <Facts facts={facts(step.preview.counts, step.preview.duplicates)} />
    <p class="muted">{t.merges}</p>
    <div class="row">
      <button class="button" onclick={close}>{ui.cancel}</button>
      <button class="button primary" onclick={() => follow(merge)} {@attach focus}>
        {t.confirm}
      </button>
    </div>
  {:else if step.kind === 'report'}
    {const { added, duplicates, leftOut, leftOutCount } = $derived(step.report)}
    <p>{t.added}</p>
    <Facts facts={facts(added, duplicates)} />
    {#if leftOutCount > 0}
      <h3>{t.leftOut(leftOutCount)}</h3>
      <ul class="stack">
        {#each leftOut as item (item)}
          <li><b>{messages.place(item)}</b> {messages.entry(item.problem)}</li>
        {/each}
        {#if leftOutCount > leftOut.length}<li>{t.andMore(leftOutCount - leftOut.length)}</li>{/if}
      </ul>
    {/if}
    <button class="button primary" onclick={close} {@attach focus}>{t.done}</button>
  {:else}
    <p class="problem" role="alert">
      {step.kind === 'failed'
        ? t.importFailed
        : `${messages.file[step.problem.kind]} ${t.unchanged}`}
    </p>
    <button class="button" onclick={close} {@attach focus}>{ui.close}</button>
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
