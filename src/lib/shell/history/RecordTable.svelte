<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatNumber, formatTicks } from '$lib/i18n/format';
  import type { RunRecord } from '$lib/records/record';
  import Icon from '$lib/ui/Icon.svelte';
  import { FLAG, FORWARD } from '$lib/ui/icons';
  import Stars from '$lib/ui/Stars.svelte';
  import { getGames } from '../contract/games';
  import type { HistoryData } from './load';
  import { isEndless, marks, players, raceVerdict, starsFor, winner } from './record-text';

  let { data, onopen }: { data: HistoryData; onopen: (record: RunRecord) => void } = $props();

  const games = getGames();
  const { records, ranks, order, query, nameTable } = $derived(data);

  function shortDate(time: number): string {
    const recent = new Date(time).getFullYear() === new Date().getFullYear();
    return t(recent ? 'history.dayFormat' : 'history.dayAndYearFormat', { date: time });
  }

  /** Whatever the filter leaves open about a record's table, then its marks. */
  function notes(record: RunRecord): string {
    const named = nameTable(record.game, record.table);
    const open = (['game', 'mode', 'level'] as const).filter((part) => query[part] === null);
    return [...open.map((part) => named[part]), ...marks(games, record)]
      .filter(Boolean)
      .join(' · ');
  }
</script>

<div class="card">
  <table aria-label={t(`history.captions.${order}`)}>
    <thead class="label">
      <tr>
        {#if order === 'best'}<th scope="col" class="rank" aria-label={t('history.rank')}>
            #
          </th>{/if}
        <th scope="col" class="name">{t('run.name')}</th>
        <th scope="col">
          {records.every(({ table }) => table.by === 'tally')
            ? t('history.winner')
            : t('run.score')}
        </th>
        <th scope="col">{t('run.time')}</th>
        <th scope="col">{t('history.date')}</th>
        <th scope="col"><span class="visually-hidden">{t('history.actions')}</span></th>
      </tr>
    </thead>
    <tbody>
      {#each records as record, index (record.id)}
        {const by = $derived(record.table.by)}
        {const stars = $derived(starsFor(games, record))}
        {const failed = $derived(record.result !== 'won' && !isEndless(games, record))}
        <tr class={{ first: ranks[index] === 1 }}>
          {#if order === 'best'}<td class="rank muted">
              <span class="display" data-medal={failed ? null : ranks[index]}>{ranks[index]}</span>
            </td>{/if}
          <td class="name">
            <bdi>{players(record)}</bdi>
            {#if record.rival}
              <small class="race"><Icon path={FLAG} size={12} /> {raceVerdict(record)}</small>
            {/if}
            {#if stars > 0 || notes(record)}
              <small class="muted">
                {#if stars > 0}<Stars count={stars} />{/if}
                {notes(record)}
              </small>
            {/if}
          </td>
          <td class={{ key: by === 'score', words: by === 'tally' }}>
            {by === 'tally' ? winner(record, nameTable) : formatNumber(record.score)}
          </td>
          <td class={{ key: by === 'time' }}>
            {formatTicks(record.ticks + record.penalty, by === 'time')}
          </td>
          <td class="date muted">{shortDate(record.date)}</td>
          <td class="open">
            <button
              class="button quiet icon"
              aria-label={t('history.optionsFor', { name: players(record) })}
              onclick={() => onopen(record)}
            >
              <Icon path={FORWARD} size={18} />
            </button>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .card {
    padding: 4px 0 4px 8px;
    overflow-x: auto;
  }

  table {
    position: relative;
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9rem;
    font-variant-numeric: tabular-nums;
    line-height: 1.25;
    text-align: end;
  }

  th,
  td {
    padding: 7px clamp(3px, 1.1vw, 14px);
    vertical-align: baseline;
    white-space: nowrap;
  }

  th {
    font-weight: inherit;
    white-space: normal;
    word-break: keep-all;
  }

  tbody tr {
    position: relative;
    border-top: 1px solid var(--line);
  }

  .name {
    width: 100%;
    min-width: 3.5rem;
    text-align: start;
  }

  .name,
  .words {
    overflow-wrap: anywhere;
    white-space: normal;
  }

  .words {
    min-width: 3.6rem;
  }

  bdi {
    display: block;
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    contain: inline-size;
  }

  bdi,
  .key {
    font-weight: 650;
  }

  /* The notes run on under the figures, rather than wrap in the narrow name column. */
  small {
    display: block;
    width: max-content;
    max-width: min(100vw - 7rem, 24rem);
    margin-right: -24rem;
    font-size: 0.75rem;
  }

  .race {
    color: var(--accent);
    font-weight: 650;
  }

  /* With no notes, the row's one line sits level with its button. */
  tr:not(:has(small)) td {
    vertical-align: middle;
  }

  .first .key {
    color: var(--accent);
  }

  .rank {
    padding-inline: 0 2px;
    text-align: center;
  }

  .rank span {
    display: inline-block;
    min-width: 1.6em;
    border-radius: 50%;
    line-height: 1.6;
  }

  [data-medal='1'] {
    background: var(--star);
    color: var(--on-fill);
  }

  [data-medal='2'] {
    background: #cfd3d8;
    color: var(--on-fill);
  }

  [data-medal='3'] {
    background: #e2a877;
    color: var(--on-fill);
  }

  .date {
    font-size: 0.8rem;
  }

  .open {
    padding: 0;
    vertical-align: middle;
  }

  .open button {
    scale: none;
    color: var(--muted);
  }

  /* The whole row is the button. */
  .open button::after {
    content: '';
    position: absolute;
    inset: 0;
  }

  @media (max-width: 30rem) {
    .open button {
      margin-left: -18px;
      padding-left: 14px;
    }
  }

  /* With large text, each record takes a few lines, so that none of it is out of sight. */
  @media (max-width: 17em) {
    tr {
      display: flex;
      flex-wrap: wrap;
      column-gap: 0.5em;
      padding-block: 7px;
    }

    th,
    td {
      padding-block: 0;
    }

    .name {
      flex: 1 0 80%;
    }

    .open {
      margin-left: auto;
    }

    small {
      width: auto;
      max-width: none;
      margin: 0;
    }
  }
</style>
