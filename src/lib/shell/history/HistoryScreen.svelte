<script lang="ts">
  import { tick } from 'svelte';
  import { goto, invalidate } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import { gatherFigures, type Figures } from '$lib/records/queries/figures';
  import type { RunRecord } from '$lib/records/record';
  import Choice from '$lib/ui/controls/Choice.svelte';
  import { offerFocus } from '$lib/ui/overlays/focus';
  import Page from '$lib/ui/Page.svelte';
  import type { HistoryData } from './load';
  import Empty from './Empty.svelte';
  import Filters from './Filters.svelte';
  import { makeQuery, PAGE_ROWS, type Query } from './query';
  import RecordDialog from './RecordDialog.svelte';
  import RecordTable from './RecordTable.svelte';
  import Statistics from './Statistics.svelte';

  let { data }: { data: HistoryData } = $props();
  let figures: Figures | null = $state.raw(null);
  let opened: RunRecord | null = $state.raw(null);
  let edits = $state(0);

  const { game, mode, level, version, name } = $derived(data.query);
  const table = $derived(
    data.tables.find(
      (it) => it.mode === mode && it.level === level && it.version === (version ?? 1),
    ),
  );
  const empty = $derived(data.records.length === 0 && name === null && !table);

  $effect(() => {
    void edits;
    const scan = new AbortController();
    figures = null;
    gatherFigures({ game, mode, level, version, name }, scan.signal).then(
      (found) => scan.signal.aborted || (figures = found),
      // The page already says that storage cannot be read.
      () => {},
    );
    return () => scan.abort();
  });

  function change(part: Partial<Query>): void {
    const search = makeQuery({
      ...data.query,
      rows: null,
      ...('level' in part && { version: null }),
      ...part,
    });
    void goto(resolve(`/history/?${search}`), {
      replaceState: true,
      keepFocus: true,
      noScroll: true,
    });
  }

  async function refresh(): Promise<void> {
    edits++;
    await invalidate('recess:records');
    // The row that had the focus may be gone.
    await tick();
    offerFocus(document.querySelector('tbody button') ?? document.querySelector('h1'));
  }
</script>

<div data-game={game}>
  <Page title={t('app.history')} wide>
    {#snippet actions()}
      <a class="button quiet" href={resolve('/replay/')}>{t('history.openFile')}</a>
    {/snippet}

    <div class="columns">
      <div class="stack">
        <Filters
          query={data.query}
          tables={data.tables}
          names={figures?.names ?? []}
          nameTable={data.nameTable}
          onchange={change}
        />
        {#if !empty}<Statistics {figures} by={table?.by} />{/if}
      </div>

      <div class="stack">
        {#if table && table.by !== 'tally'}
          <Choice
            label={t('history.order')}
            options={[
              { value: 'best', label: t('history.orders.best') },
              { value: 'newest', label: t('history.orders.newest') },
            ]}
            bind:value={() => data.order, (order) => change({ order })}
          />
        {/if}
        {#if data.failure}
          <p class="card problem" role="alert">
            {t('history.unreadable', { cause: t(`storage.causes.${data.failure}`) })}
          </p>
        {:else if empty}
          <Empty {game} />
        {:else if data.records.length === 0}
          <p class="card muted">
            {data.order === 'best' ? t('history.noneRanked') : t('history.noMatch')}
          </p>
        {:else}
          <RecordTable
            records={data.records}
            order={data.order}
            query={data.query}
            nameTable={data.nameTable}
            onopen={(record) => (opened = record)}
          />
        {/if}
        {#if data.more}
          <button class="button" onclick={() => change({ rows: data.records.length + PAGE_ROWS })}>
            {t('history.more')}
          </button>
        {/if}
        {#if data.damaged > 0}<p class="muted">
            {t('history.damaged', { count: data.damaged })}
          </p>{/if}
      </div>
    </div>
  </Page>

  {#each opened ? [opened] : [] as record (record)}
    <RecordDialog
      {record}
      nameTable={data.nameTable}
      onedit={refresh}
      onclose={() => (opened = null)}
    />
  {/each}
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px 24px;
  }

  @media (min-width: 52rem) {
    .columns {
      grid-template-columns: 23rem minmax(0, 1fr);
    }
  }
</style>
