<!-- @component Over a duel's board: whose half is whose during the count, and then a round's winner. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { touchScreen } from '$lib/platform/input';
  import type { Play } from '$lib/shell/contract/play';
  import Countdown from '$lib/shell/live/Countdown.svelte';
  import RoundVerdict from '$lib/shell/match/RoundVerdict.svelte';
  import { opponentNames } from '$lib/shell/names/names';
  import { faceArt } from '../board/art';
  import Badge from '../board/Badge.svelte';
  import { coatOf } from '../board/palette';
  import { chosenPalette } from '../preferences/preferences';
  import { fieldOf, isDuel, type SnakeTypes } from '../rules';
  import { COUNT_STEP } from '../rules/duel';
  import { roundInWords } from '../words';

  const KEYS = ['W A S D', '↑ ← ↓ →'];

  /** On a board that is `sideways`, the halves are the bottom and the top. */
  let { play, sideways }: { play: Play<SnakeTypes>; sideways: boolean } = $props();

  const names = $derived(opponentNames(play.run.names));
  const left = $derived(
    isDuel(play.state) && play.state.phase === 'countdown'
      ? Math.ceil(play.state.wait / COUNT_STEP)
      : 0,
  );
  const winner = $derived(
    isDuel(play.state) && play.state.phase === 'verdict' ? play.state.winners.at(-1) : undefined,
  );
  const reason = $derived(winner === undefined ? '' : roundInWords(fieldOf(play.state), names));
</script>

{#if left > 0 && !play.watching}
  <div class={['halves', { sideways, touch: touchScreen.current }]}>
    {#each names as name, player (player)}
      <div>
        <p class="display">
          <Badge art={faceArt(coatOf(chosenPalette(), player))} />
          <bdi>{name}</bdi>
          <small>{touchScreen.current ? t('snake.swipeHere') : KEYS[player]}</small>
        </p>
      </div>
    {/each}
  </div>
{/if}
{#if left > 0 && play.phase.is === 'playing'}
  <Countdown play={{ phase: { is: 'countdown', left } }} />
{/if}
<RoundVerdict {names} {winner} {reason} />

<style>
  .halves {
    position: absolute;
    inset: 0;
    display: flex;
    pointer-events: none;
  }

  .sideways {
    flex-direction: column-reverse;
  }

  /* Each card lies by its snake, and clear of it and of the first apples. */
  .halves div {
    display: grid;
    flex: 1 1 0;
    grid-template-columns: minmax(0, 1fr);
    place-items: end center;
    min-width: 0;
    padding: 14px;
  }

  .halves div + div {
    align-items: start;
  }

  .halves.sideways div {
    place-items: end start;
    padding-right: 36%;
  }

  /* The second player sits across the table. */
  .sideways div + div {
    rotate: 180deg;
  }

  .touch:not(.sideways) div + div {
    border-left: 2px dashed var(--line-strong);
  }

  .touch.sideways div + div {
    border-top: 2px dashed var(--line-strong);
  }

  p {
    display: grid;
    grid-template-columns: auto minmax(0, auto);
    align-items: center;
    column-gap: 8px;
    max-width: 100%;
    padding: 6px 14px 6px 10px;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
    font-size: min(1rem, 5vmin);
    line-height: 1.2;
  }

  p :global(svg) {
    grid-row: span 2;
    font-size: 2.2em;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  small {
    color: var(--muted);
  }
</style>
