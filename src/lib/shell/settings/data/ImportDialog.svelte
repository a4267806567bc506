<!-- @component One file's way in: the preview, the progress and the report. -->
<script lang="ts">
  import { proxy } from 'comlink';
  import { onMount } from 'svelte';
  import { t } from '$lib/i18n';
  import { formatDate, formatNumber } from '$lib/i18n/format';
  import { loadSettings } from '$lib/platform/settings.svelte';
  import type { CheckedBackup } from '$lib/records/backup/checked';
  import type { OnProgress } from '$lib/records/backup/export';
  import { LISTS } from '$lib/records/backup/format';
  import type { Report } from '$lib/records/backup/import';
  import type { FileProblem } from '$lib/records/backup/read';
  import { causeOf, type StorageFailure } from '$lib/records/db/database';
  import { askToPersist } from '$lib/platform/persistence';
  import Choice from '$lib/ui/controls/Choice.svelte';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import { notify } from '$lib/ui/overlays/notices.svelte';
  import { checkFile } from '$lib/archive/check-file';
  import { withArchive } from '$lib/archive/client';
  import { entryName, explainBackupProblem, explainEntryProblem } from '$lib/i18n/backup-problems';
  import { gameName, getGames } from '../../contract/games';
  import { questionsOf, type Question } from './conflicts';
  import Facts from './Facts.svelte';
  import Progress from './Progress.svelte';

  type Step =
    | { kind: 'checking' | 'importing'; share: number | null }
    | { kind: 'refused'; problem: FileProblem }
    | { kind: 'preview'; report: Report; backup: CheckedBackup }
    | { kind: 'report'; report: Report }
    | { kind: 'failed'; cause: StorageFailure };

  let { file, onclose }: { file: File; onclose: () => void } = $props();
  let step: Step = $state.raw({ kind: 'checking', share: null });
  /** The ids of the conflicts in which the player has chosen the backup's side. */
  let replace: string[] = $state.raw([]);
  const games = getGames();
  const job = new AbortController();

  /** Shows a job's progress, and then the step that it ends in. */
  async function work(
    kind: 'checking' | 'importing',
    task: (onProgress: OnProgress) => Promise<Step>,
  ): Promise<void> {
    step = { kind, share: kind === 'checking' ? null : 0 };
    const onProgress = (share: number): void => {
      // Progress has a channel of its own, and may arrive after the report.
      if (step.kind === kind) step = { kind, share };
    };
    try {
      step = await task(onProgress).finally(() => loadSettings().catch(() => {}));
    } catch (error) {
      step = { kind: 'failed', cause: causeOf(error) };
    }
  }

  function preview(): Promise<void> {
    return work('checking', async (onProgress) => {
      const checked = await checkFile(job.signal, file, onProgress);
      if (!checked.ok) return { kind: 'refused', problem: checked.problem };
      const backup = checked.value;
      const report = await withArchive(job.signal, (archive) =>
        archive.importBackup(backup, { preview: true }),
      );
      return { kind: 'preview', report, backup };
    });
  }

  function confirm(backup: CheckedBackup): Promise<void> {
    return work('importing', async (onProgress) => {
      const report = await withArchive(job.signal, (archive) =>
        archive.importBackup(backup, { replace }, proxy(onProgress)),
      );
      if (report.added.records > 0) void askToPersist();
      return { kind: 'report', report };
    });
  }

  onMount(() => {
    void preview();
    return () => job.abort();
  });

  function close(): void {
    if (step.kind === 'importing') notify(t('data.stopped'));
    onclose();
  }

  function choose({ conflicts }: Question, backup: boolean): void {
    const ids = conflicts.map(({ id }) => id);
    replace = [...replace.filter((id) => !ids.includes(id)), ...(backup ? ids : [])];
  }

  function sides({
    conflicts: [first],
  }: Question): { value: boolean; label: string; detail?: string }[] {
    const moves = first.list === 'saved' ? [first.ownMoves, first.backupMoves] : [];
    const [own, backup] = moves.map((count) => t('data.conflicts.moves', { count }));
    return [
      { value: false, label: t('data.conflicts.keep'), detail: own },
      { value: true, label: t('data.conflicts.replace'), detail: backup },
    ];
  }

  function facts({ added, duplicates, conflicts }: Report): [string, string][] {
    const chosen = conflicts.filter(({ id }) => replace.includes(id));
    const counts = LISTS.map((list): [string, number] => [
      t(`data.lists.${list}`),
      added[list] + chosen.filter((conflict) => conflict.list === list).length,
    ]);
    counts.push([t('data.duplicates'), duplicates]);
    if (conflicts.length > chosen.length)
      counts.push([t('data.kept'), conflicts.length - chosen.length]);
    return counts.map(([name, count]) => [name, formatNumber(count)]);
  }

  /** Each step replaces the button that had the focus. */
  const focus = (button: HTMLElement): void => button.focus({ preventScroll: true });
</script>

<Dialog title={step.kind === 'report' ? t('data.imported') : t('data.import')} onclose={close}>
  {#if 'share' in step}
    <Progress
      label={t(step.share === null ? 'data.reading' : `data.${step.kind}`)}
      share={step.share}
      oncancel={close}
    />
  {:else if 'report' in step}
    {const { exported, conflicts, leftOut, leftOutCount } = $derived(step.report)}
    {const previewing = $derived(step.kind === 'preview')}
    <p>{previewing ? t('data.madeOn', { date: formatDate(exported) }) : t('data.added')}</p>
    <Facts facts={facts(step.report)} />
    {#if previewing && conflicts.length > 0}
      <h3>{t('data.conflicts.title')}</h3>
      {#each questionsOf(games, conflicts) as question (question.conflicts[0].id)}
        <Choice
          label={question.label}
          options={sides(question)}
          bind:value={
            () => replace.includes(question.conflicts[0].id), (backup) => choose(question, backup)
          }
        />
      {/each}
    {/if}
    {#if leftOutCount > 0}
      <h3>{t('data.leftOut', { count: leftOutCount })}</h3>
      <ul class="stack">
        {#each leftOut as item (item)}
          {const game = $derived(item.game && gameName(games, item.game))}
          <li><b>{entryName(t, { ...item, game })}</b> {explainEntryProblem(t, item.problem)}</li>
        {/each}
        {#if leftOutCount > leftOut.length}<li>
            {t('data.andMore', { count: leftOutCount - leftOut.length })}
          </li>{/if}
      </ul>
    {/if}
    {#if step.kind === 'preview'}
      {const { backup } = $derived(step)}
      <p class="muted">{t('data.merges')}</p>
      <div class="row">
        <button class="button" onclick={close}>{t('app.cancel')}</button>
        <button class="button primary" onclick={() => confirm(backup)} {@attach focus}>
          {t('data.confirm')}
        </button>
      </div>
    {:else}
      <button class="button primary" onclick={close} {@attach focus}>{t('data.done')}</button>
    {/if}
  {:else}
    <p class="problem" role="alert">
      {step.kind === 'failed'
        ? t(`data.importFailures.${step.cause}`)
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
