<!-- @component One game on the trophy board: its modes by difficulty, and then its other tables. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import type { Table } from '$lib/core/rules';
  import { t } from '$lib/i18n';
  import Icon from '$lib/ui/Icon.svelte';
  import { PLAY } from '$lib/ui/icons';
  import type { Game } from '../../contract/game';
  import type { NameTable, TableName } from '../table-names';
  import type { Cabinet } from './cabinet';
  import Plaque from './Plaque.svelte';

  const OTHERS_AT_FIRST = 6;

  interface Props {
    game: Game;
    cabinet: Cabinet;
    nameTable: NameTable;
  }

  let { game, cabinet, nameTable }: Props = $props();
  let unfolded = $state(false);

  const { columns, rows, others, stars, mostStars } = $derived(cabinet);
  const named = (table: Table): TableName => nameTable(game.id, table);

  function title(table: Table): string {
    const { mode, level } = named(table);
    const rules = table.version > 1 && t('history.rulesVersion', { version: table.version });
    return [mode, level, rules].filter(Boolean).join(' · ');
  }
</script>

<section class="card" id={game.id} data-game={game.id} aria-labelledby="{game.id}-name">
  <header>
    <div class="emblem"><game.Emblem /></div>
    <div class="name">
      <h2 id="{game.id}-name" tabindex="-1">{t(game.name)}</h2>
      <small class="muted">{t('history.starsOf', { stars, most: mostStars })}</small>
    </div>
    <a
      class="button primary icon"
      href={resolve(`/${game.id}/`)}
      aria-label={t('history.play', { game: t(game.name) })}
    >
      <Icon path={PLAY} />
    </a>
  </header>

  {#if rows.length > 0}
    <!-- A lone mode needs no column for its name. -->
    {const lone = $derived(rows.length === 1)}
    <table aria-label={t('history.bestsOf', { game: t(game.name) })}>
      {#if lone}<caption class="display">{named(rows[0].table).mode}</caption>{/if}
      <thead class="label">
        <tr>
          {#if !lone}<td class="modes"></td>{/if}
          {#each columns as table (table.level)}<th scope="col">{named(table).level}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as { table, places } (table.mode)}
          <tr>
            {#if !lone}<th scope="row" class="display">{named(table).mode}</th>{/if}
            {#each places as place, column (column)}
              <td>
                {#if place}<Plaque
                    game={game.id}
                    {place}
                    {nameTable}
                    title={title(place.table)}
                  />{/if}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}

  {#if others.length > 0}
    <ul>
      {#each unfolded ? others : others.slice(0, OTHERS_AT_FIRST) as place (place.table)}
        <li><Plaque game={game.id} {place} {nameTable} title={title(place.table)} titled /></li>
      {/each}
    </ul>
  {/if}
  {#if others.length > OTHERS_AT_FIRST}
    <button class="button quiet" aria-expanded={unfolded} onclick={() => (unfolded = !unfolded)}>
      {unfolded
        ? t('history.fewerTables')
        : t('history.moreTables', { count: others.length - OTHERS_AT_FIRST })}
    </button>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 0 4px 6px;
    overflow: hidden;
    break-inside: avoid;
    scroll-margin-top: 8px;
  }

  header {
    display: flex;
    align-items: center;
    gap: 12px;
    margin: 0 -4px 2px;
    padding: 10px 14px 10px 12px;
    border-bottom: 3px solid var(--fill);
    background: var(--accent-wash);
  }

  .emblem {
    flex: none;
    width: 52px;
    height: 52px;
  }

  .name {
    flex: 1;
    min-width: 0;
  }

  h2 {
    font-size: 1.35rem;
  }

  table {
    width: 100%;
    /* Lets a plaque be as high as its row. */
    height: 1px;
    border-spacing: 5px 6px;
    table-layout: fixed;
  }

  th,
  td {
    padding: 0;
  }

  thead th {
    font-size: min(0.8rem, 5vw);
    font-weight: inherit;
  }

  .modes {
    width: 21%;
  }

  tbody th,
  caption {
    color: var(--accent);
    font-size: min(0.9rem, 3.6vw);
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  caption {
    padding-top: 8px;
  }

  tbody td {
    height: 100%;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(30%, 5rem), 1fr));
    gap: 6px 5px;
    margin: 4px 5px 6px;
    padding: 0;
    list-style: none;
  }
</style>
