<!-- @component The trophy board, or the runs that the address asks for. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { invalidate } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import type { RunRecord } from '$lib/records/record';
  import Icon from '$lib/ui/Icon.svelte';
  import { OPEN, TROPHY } from '$lib/ui/icons';
  import { offerFocus } from '$lib/ui/overlays/focus';
  import Page from '$lib/ui/Page.svelte';
  import { Edits } from './edits.svelte';
  import type { HistoryData } from './load';
  import { isBlank } from './query';
  import RecordDialog from './RecordDialog.svelte';
  import RecordTable from './RecordTable.svelte';
  import RunList from './runs/RunList.svelte';
  import TrophyBoard from './trophies/TrophyBoard.svelte';
  import UndoBar from './UndoBar.svelte';

  let { data }: { data: HistoryData } = $props();
  let opened: RunRecord | null = $state.raw(null);
  let revision = $state(0);

  const onBoard = $derived(isBlank(data.query));
  const edits = new Edits(refresh);

  async function refresh(): Promise<void> {
    revision++;
    await invalidate('recess:records');
    // The row or button that had the focus may be gone.
    await tick();
    offerFocus(document.querySelector('tbody button') ?? document.querySelector('h1'));
  }
</script>

{#snippet records()}
  <RecordTable {data} onopen={(record) => (opened = record)} />
{/snippet}

<div data-game={data.query.game}>
  <Page title={t('app.history')} backTo={onBoard ? undefined : 'history'} retrace wide>
    {#snippet actions()}
      {#if !onBoard}
        <a class="button quiet" href={resolve('/history/')}>
          <Icon path={TROPHY} size={20} />{t('history.trophies')}
        </a>
      {/if}
      <a class="button quiet" href={resolve('/open/')}>
        <Icon path={OPEN} size={20} />{t('open.open')}
      </a>
    {/snippet}

    {#if data.failure}
      <p class="card problem" role="alert">
        {t('history.unreadable', { cause: t(`storage.causes.${data.failure}`) })}
      </p>
    {:else if onBoard}
      <TrophyBoard trophies={data.trophies} nameTable={data.nameTable} />
      {#if data.records.length > 0}
        <h2>{t('history.captions.newest')}</h2>
        {@render records()}
        <a class="button" href={resolve('/history/?order=newest')}>{t('history.allRuns')}</a>
      {/if}
    {:else}
      <RunList {data} {revision} {records} />
    {/if}
    {#if data.damaged > 0}<p class="muted">{t('history.damaged', { count: data.damaged })}</p>{/if}
    <UndoBar {edits} />
  </Page>

  {#each opened ? [opened] : [] as record (record)}
    <RecordDialog {record} nameTable={data.nameTable} {edits} onclose={() => (opened = null)} />
  {/each}
</div>
