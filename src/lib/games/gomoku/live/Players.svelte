<!-- @component Both players, with the one to move, or the winner, picked out. -->
<script lang="ts">
  import { TICKS_PER_SECOND } from '$lib/core/rules';
  import { t } from '$lib/i18n';
  import { formatTicks } from '$lib/i18n/format';
  import { portraitOf } from '../opponents/opponents';
  import { actor, type State } from '../rules';
  import { COLOURS } from '../rules/board';
  import type { Names } from '../tree/tree';
  import Stone from '../board/Stone.svelte';

  const LITTLE_TIME = 20 * TICKS_PER_SECOND;

  let { game, names }: { game: State; names: Names } = $props();

  const active = $derived(game.ending ? game.ending.winner : actor(game));
  const doing = $derived(
    game.ending
      ? t('gomoku.winner')
      : active === game.computer?.colour
        ? t('gomoku.thinking')
        : t('gomoku.toMove'),
  );
</script>

<ul>
  {#each COLOURS as colour (colour)}
    {const level = $derived(game.computer?.colour === colour && game.computer.level)}
    {const side = $derived(
      game.swap2 ? t(`gomoku.swap2.sides.${colour}`) : t(`gomoku.colours.${colour}`),
    )}
    <li aria-current={colour === active}>
      {#if level}<img src={portraitOf(level)} alt="" />{/if}
      <span class={['stone', { undecided: game.swap2 }]} role="img" aria-label={side}>
        {#if !game.swap2}<Stone {colour} />{/if}
      </span>
      <bdi class="display">{names[colour]}</bdi>
      {#if game.clock}
        {const left = $derived(game.clock.left[colour])}
        <!-- Rounded up, so that 0:00 shows only when the time is gone. -->
        <small role="timer" class={{ short: left <= LITTLE_TIME }}>
          {formatTicks(left + TICKS_PER_SECOND - 1)}
        </small>
      {:else}
        <small>{colour === active ? doing : level ? t(`gomoku.levels.${level}`) : side}</small>
      {/if}
    </li>
  {/each}
</ul>

<style>
  /* Of a fixed size, so that each change of turn lays out these few words and not the page. */
  ul {
    --padding: var(--player-padding, 5px);
    --card: calc(2.2em + 2 * var(--padding) + 4px);
    display: flex;
    flex: none;
    gap: 6px;
    height: var(--card);
    margin: 0;
    padding: 0;
    contain: strict;
    font-size: min(var(--player-size, 1rem), 5.6cqmin);
    list-style: none;
  }

  li {
    position: relative;
    width: calc(50% - 3px);
    padding: var(--padding) 8px var(--padding) 42px;
    border: 2px solid var(--surface);
    border-radius: var(--radius);
    background: var(--surface);
    line-height: 1.2;
  }

  li[aria-current='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .stone {
    --stone-shadow: 0 0 0 1px #8886, 0 2px 3px #0005;
    position: absolute;
    top: calc(50% - 13px);
    left: 8px;
    width: 26px;
    height: 26px;
  }

  img {
    position: absolute;
    top: calc(50% - 18px);
    left: 2px;
    width: 34px;
    height: 34px;
  }

  img + .stone {
    top: calc(50% + 2px);
    left: 23px;
    width: 16px;
    height: 16px;
  }

  .undecided {
    border-radius: 50%;
    background: linear-gradient(135deg, #1f2124 50%, #f3f1ea 50%);
    box-shadow: var(--stone-shadow);
  }

  bdi,
  small {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  small {
    color: var(--muted);
  }

  [aria-current='true'] small {
    color: var(--accent);
    font-weight: 600;
  }

  li small[role='timer'] {
    font: 800 1.15em / 0.95 var(--display);
    font-variant-numeric: tabular-nums;
  }

  li small.short {
    color: var(--danger);
  }

  /* Beside the board of a small phone, half the column would cut a name short. */
  @container room (aspect-ratio > 1.2) and (max-width: 740px) and (min-height: 330px) {
    ul {
      flex-direction: column;
      height: calc(2 * var(--card) + 6px);
    }

    li {
      width: 100%;
      height: var(--card);
    }
  }

  @media (forced-colors: active) {
    li {
      border-color: Canvas;
    }

    li[aria-current='true'] {
      border-color: Highlight;
    }
  }
</style>
