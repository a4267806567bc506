<!-- @component One table on the trophy board: its best result, who set it, its stars and its trend. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { figureOf, MOST_STARS } from '$lib/core/stars';
  import { t } from '$lib/i18n';
  import Stars from '$lib/ui/Stars.svelte';
  import { figureText } from '../../result/final-score';
  import { historyPath } from '../history-path';
  import { players, winner } from '../record-text';
  import type { NameTable } from '../table-names';
  import type { Place } from './cabinet';
  import Trend from './Trend.svelte';

  interface Props {
    game: string;
    place: Place;
    nameTable: NameTable;
    title: string;
    /** In a grid the headers show the title, and it is only spoken. */
    titled?: boolean;
  }

  let { game, place, nameTable, title, titled = false }: Props = $props();

  const { table, trophy, stars } = $derived(place);
  const figure = $derived(trophy?.best && figureText(table.by, figureOf(table.by, trophy.best)));
</script>

<a
  class={{ played: trophy, earned: figure, gold: stars === MOST_STARS }}
  href={resolve(historyPath(game, table))}
>
  <span class={titled ? 'title display' : 'visually-hidden'}>{title}</span>
  {#if trophy?.best}
    <b class="display" style:--length={figure?.length}>{figure}</b>
    <small><bdi>{players(trophy.best)}</bdi></small>
  {:else if trophy && table.by === 'tally'}
    <b class="display"><bdi>{winner(trophy.last, nameTable)}</bdi></b>
    {#if trophy.last.result !== 'drawn'}<small>{t('history.lastGame')}</small>{/if}
  {:else if trophy}
    <small class="note">{t('history.noBest')}</small>
  {:else}
    <span class="visually-hidden">{t('history.unplayed')}</span>
  {/if}
  <span class="merits">
    {#if stars !== null}<Stars count={stars} />{/if}
    {#if trophy?.best && trophy.trend.length > 1}
      <Trend values={trophy.trend} lowerIsBetter={table.by === 'time'} />
    {/if}
  </span>
</a>

<style>
  a {
    container-type: inline-size;
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    height: 100%;
    min-height: var(--touch);
    padding: 6px 3px;
    border: 1.5px dashed var(--line);
    border-radius: var(--radius);
    color: var(--text);
    line-height: 1.2;
    text-align: center;
    text-decoration: none;
    transition: scale var(--quick);
  }

  a:active {
    scale: 0.97;
  }

  .played {
    border-style: solid;
  }

  .earned {
    --edge: color-mix(in srgb, var(--fill) 45%, var(--surface));
    border-color: var(--edge);
    background: var(--accent-wash);
    box-shadow: 0 2px 0 var(--edge);
  }

  .gold {
    --edge: var(--star-edge);
    background: color-mix(in srgb, var(--star) 22%, var(--surface));
  }

  @media (hover: hover) {
    a:hover {
      border-color: var(--accent);
    }
  }

  b,
  small {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* A score in the millions shrinks to fit, rather than lose a digit. */
  b {
    font-size: min(1.2rem, 170cqi / var(--length, 8));
    line-height: 1.4rem;
  }

  small {
    color: var(--muted);
    font-size: 0.72rem;
  }

  .note {
    white-space: normal;
  }

  .title {
    color: var(--accent);
    font-size: 0.8rem;
    overflow-wrap: anywhere;
  }

  .merits {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2px;
    margin-top: 2px;
    font-size: min(0.95rem, 19cqi);
  }

  a:not(.played) .merits {
    font-size: min(1.05rem, 26cqi);
  }
</style>
