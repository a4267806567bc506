<!-- @component The two players of a match, each with the rounds that they have won. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { roundsWonBy, type Winners } from '$lib/core/rounds';
  import { t } from '$lib/i18n';
  import RoundsWon from './RoundsWon.svelte';

  interface Props {
    names: string[];
    winners: Winners;
    round: number;
    toWin: number;
    /** A picture beside a player's name, 2.2em across. */
    face?: Snippet<[player: number]>;
  }

  let { names, winners, round, toWin, face }: Props = $props();
</script>

{#each names as name, player (player)}
  {#if player > 0}<p class="label">{t('run.round', { round })}</p>{/if}
  <div class={['display', { second: player > 0 }]}>
    {@render face?.(player)}
    <p>
      <bdi>{name}</bdi>
      <RoundsWon won={roundsWonBy(winners, player)} {toWin} />
    </p>
  </div>
{/each}

<style>
  div {
    display: flex;
    flex: 1 1 0;
    align-items: center;
    gap: 6px;
    min-width: 0;
    font-size: min(0.85 * var(--stat-size, 1.2rem), 5.2vw);
    line-height: 1.2;
  }

  .second {
    flex-direction: row-reverse;
    text-align: end;
  }

  div p {
    min-width: 0;
  }

  bdi {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  div > :global(:not(p)) {
    flex: none;
    width: 2.2em;
    height: 2.2em;
  }

  /* The names need the room. */
  @media (max-width: 420px) {
    .label {
      width: min-content;
      font-size: min(0.7rem, 3.6vw);
      line-height: 1.1;
      text-align: center;
    }

    div {
      gap: 2px;
    }
  }

  @media (max-width: 350px) {
    div {
      font-size: min(0.85rem, 4.2vw);
    }
  }

  @media (orientation: landscape) and (max-height: 520px) {
    div,
    .second {
      flex: none;
      flex-flow: row wrap;
      width: 5.5rem;
      text-align: start;
    }
  }
</style>
