<!-- @component Every game's best results, under a shelf with a cup for each. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import type { Trophy } from '$lib/records/queries/trophies';
  import { STAR } from '$lib/ui/icons';
  import { getGames } from '../../contract/games';
  import type { NameTable } from '../table-names';
  import { arrangeCabinet } from './cabinet';
  import Cup from './Cup.svelte';
  import GameCabinet from './GameCabinet.svelte';

  let { trophies, nameTable }: { trophies: Trophy[]; nameTable: NameTable } = $props();

  const games = getGames();
  const cabinets = $derived(
    games.map((game) => {
      const own = trophies.filter((trophy) => trophy.game === game.id);
      return { game, cabinet: arrangeCabinet(game.scale, own) };
    }),
  );
  const total = (part: 'stars' | 'mostStars'): number =>
    cabinets.reduce((sum, { cabinet }) => sum + cabinet[part], 0);

  /** A link to a fragment would leave a step for Back to retrace. */
  function reveal(id: string): void {
    const section = document.getElementById(id);
    section?.scrollIntoView();
    section?.querySelector('h2')?.focus({ preventScroll: true });
  }
</script>

<div class="top">
  <div class="words">
    {#if trophies.length === 0}
      <h2>{t('history.empty')}</h2>
      <p class="muted">{t('history.emptyBoard')}</p>
      <div class="row">
        <a class="button primary" href={resolve('/')}>{t('history.pickGame')}</a>
        <a class="button" href={resolve('/settings/#data')}>{t('history.restore')}</a>
      </div>
    {:else}
      <h2>
        <svg viewBox="0 0 24 24" aria-hidden="true"><path d={STAR} /></svg>
        {t('history.starsOf', { stars: total('stars'), most: total('mostStars') })}
      </h2>
    {/if}
  </div>
  <div class="shelf">
    {#each cabinets as { game, cabinet } (game.id)}
      <button class="display" data-game={game.id} onclick={() => reveal(game.id)}>
        <Cup share={cabinet.stars / (cabinet.mostStars || 1)} />
        <span>{t(game.name)}</span>
      </button>
    {/each}
  </div>
</div>

<div class="cabinets">
  {#each cabinets as { game, cabinet } (game.id)}<GameCabinet {game} {cabinet} {nameTable} />{/each}
</div>

<style>
  .top {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    gap: 10px 20px;
  }

  .words {
    display: grid;
    gap: 8px;
    text-align: center;
    text-wrap: balance;
  }

  h2 {
    font-size: 1.5rem;
  }

  h2 svg {
    width: 1.25em;
    fill: var(--star);
    stroke: var(--star-edge);
    stroke-width: 1.5;
    stroke-linejoin: round;
    vertical-align: -0.25em;
    rotate: -10deg;
  }

  .shelf {
    display: grid;
    order: -1;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    overflow: hidden;
    border-radius: 0 0 10px 10px;
  }

  button {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    justify-items: center;
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
    outline-offset: -2px;
  }

  button :global(svg) {
    width: min(76%, 5rem);
  }

  /* Side by side, the labels are the plank that the cups stand on. */
  span {
    width: 100%;
    padding: 2px 0;
    border-block: 3px solid #e9bc7f;
    border-bottom-color: #a8713a;
    background: #d9a35f;
    color: var(--on-fill);
    font-size: min(0.85rem, 4.5vw);
  }

  .cabinets > :global(* + *) {
    margin-top: 16px;
  }

  @media (min-width: 46rem) {
    .top {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    h2 {
      font-size: 2.2rem;
    }

    .cabinets {
      columns: 2;
      column-gap: 20px;
    }
  }
</style>
