<!-- @component The runs that a filter picks out, beside their figures. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import { gatherFigures, type Figures } from '$lib/records/queries/figures';
  import type { RunRecord } from '$lib/records/record';
  import { getGames } from '../../contract/games';
  import { shownName } from '../../names/names';
  import type { HistoryData } from '../load';
  import { isBlank, makeQuery, PAGE_ROWS, type Query } from '../query';
  import { isEndless } from '../record-text';
  import Champion from './Champion.svelte';
  import Empty from './Empty.svelte';
  import Filters from './Filters.svelte';
  import Pills from './Pills.svelte';
  import Select from './Select.svelte';
  import Statistics from './Statistics.svelte';

  const ORDERS = ['best', 'newest'] as const;

  interface Props {
    data: HistoryData;
    /** Changes whenever a record does. */
    revision: number;
    records: Snippet;
  }

  let { data, revision, records }: Props = $props();
  let figures: Figures | null = $state.raw(null);

  const games = getGames();
  const { game, mode, level, version, name } = $derived(data.query);
  const order = $derived(data.order);
  const table = $derived(
    data.tables.find(
      (it) => it.mode === mode && it.level === level && it.version === (version ?? 1),
    ),
  );
  const empty = $derived(data.records.length === 0 && name === null && !table);
  const names = $derived.by(() => [...(figures?.names ?? []), ...(name === null ? [] : [name])]);

  $effect(() => {
    void revision;
    const scan = new AbortController();
    const endless = (record: RunRecord): boolean => isEndless(games, record);
    figures = null;
    gatherFigures(
      { game, mode, level, version, name },
      { order, isEndless: endless, signal: scan.signal },
    ).then(
      (found) => scan.signal.aborted || (figures = found),
      // The page already says that storage cannot be read.
      () => {},
    );
    return () => scan.abort();
  });

  function change(part: Partial<Query>): void {
    const query = { ...data.query, rows: null, ...('level' in part && { version: null }), ...part };
    // Clearing the last filter shows all runs, where a blank address would show the trophies.
    const search = makeQuery(isBlank(query) ? { ...query, order: 'newest' } : query);
    void goto(resolve(`/history/?${search}`), {
      replaceState: true,
      keepFocus: true,
      noScroll: true,
    });
  }
</script>

<div class="columns">
  <div class="stack">
    <Filters query={data.query} tables={data.tables} nameTable={data.nameTable} onchange={change} />
    {#if data.best}<Champion record={data.best} />{/if}
  </div>

  {#if !empty}<div class="figures"><Statistics {figures} {order} by={table?.by} /></div>{/if}

  <div class="stack list">
    {#if empty}
      <Empty {game} />
    {:else}
      <div class="sorting">
        {#if table && table.by !== 'tally'}
          <Pills
            label={t('history.order')}
            options={ORDERS.map((value) => ({ value, label: t(`history.orders.${value}`) }))}
            value={order}
            onchange={(order) => change({ order })}
          />
        {/if}
        <Select
          label={t('run.name')}
          all={t('history.all')}
          options={new Map(names.map((it) => [it, shownName(it)]))}
          value={name}
          onchange={(name) => change({ name })}
        />
      </div>
      {#if data.records.length > 0}
        {@render records()}
      {:else}
        <p class="card muted">
          {order === 'best' ? t('history.noneRanked') : t('history.noMatch')}
        </p>
      {/if}
      {#if data.more}
        <button class="button" onclick={() => change({ rows: data.records.length + PAGE_ROWS })}>
          {t('history.more')}
        </button>
      {/if}
    {/if}
  </div>
</div>

<style>
  .columns {
    --gap: 8px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 8px 24px;
  }

  .sorting {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }

  .sorting > :global(*) {
    flex: 1 1 6rem;
  }

  .sorting > :global(fieldset) {
    flex: 2 1 12rem;
  }

  @media (min-width: 52rem) {
    .columns {
      --gap: 12px;
      grid-template: auto 1fr / 23rem minmax(0, 1fr);
      row-gap: 12px;
    }

    .list {
      grid-area: 1 / 2 / span 2;
    }
  }
</style>
