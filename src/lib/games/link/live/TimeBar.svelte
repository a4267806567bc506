<!-- @component The line over the board: the stage and its gravity, the time bar and the multiplier. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Play } from '$lib/shell/contract/play';
  import { countPairs } from '../rules/board';
  import { wholeSeconds } from '../rules/score';
  import { isTimed, type LinkTypes } from '../rules/state';
  import GravityIcon from './GravityIcon.svelte';

  interface Props {
    play: Play<LinkTypes>;
    turned: boolean;
    urgent: boolean;
    /** The pairs left, where the status bar has no room for them. */
    pairs: number | null;
  }

  let { play, turned, urgent, pairs }: Props = $props();

  const terms = $derived(play.state.terms);
  const streak = $derived(play.state.streak);
  /** The time left or, with no limit, the pairs left. It moves in steps, so the screen can rest. */
  const share = $derived.by(() => {
    const { timeLeft, board } = play.state;
    return isTimed(terms)
      ? Math.min(1, wholeSeconds(timeLeft) / terms.seconds)
      : (2 * countPairs(board)) / board.slots.length;
  });
</script>

<div class="bar">
  {#if play.state.options.mode === 'stages'}<span>
      {t('link.stage', { stage: play.state.stage })}
    </span>{/if}
  {#if pairs !== null}<span>{t('link.pairs')} {pairs}</span>{/if}
  <GravityIcon gravity={terms.gravity} {turned} size={14} />
  <div class={['track', { urgent, calm: !isTimed(terms) }]}>
    <div style:width="{share * 100}%"></div>
  </div>
  {#key streak}
    <b class={{ streak, still: play.phase.is !== 'playing' }}>×{streak?.multiplier ?? 1}</b>
  {/key}
</div>

<style>
  .bar {
    display: flex;
    align-items: center;
    gap: 6px;
    height: 12px;
    padding-inline: 2px;
    color: var(--muted);
    font-size: 12px;
    font-weight: 700;
    line-height: 1;
    white-space: nowrap;
  }

  .track {
    flex: 1;
    height: 8px;
    overflow: hidden;
    border-radius: 4px;
    background: var(--raised);
  }

  .track div {
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
  }

  .urgent div {
    background: var(--danger);
  }

  .calm div {
    background: var(--line-strong);
  }

  b {
    position: relative;
    /* Over the board, onto which the streak's bar hangs. */
    z-index: 1;
    width: 32px;
    border-radius: 7px;
    font-size: 14px;
    text-align: center;
  }

  .streak {
    background: var(--accent);
    color: var(--on-accent);
    animation: jump 250ms ease-out;
  }

  /* Drains over the three seconds in which the next pair raises the multiplier. */
  .streak::after {
    content: '';
    position: absolute;
    inset: auto 3px -4px;
    height: 2px;
    background: var(--accent);
    scale: 0 1;
    transform-origin: left;
    animation: drain 3s linear;
  }

  .still::after {
    animation-play-state: paused;
  }

  @keyframes jump {
    from {
      scale: 1.7;
    }
  }

  @keyframes drain {
    from {
      scale: 1;
    }
  }

  @media (forced-colors: active) {
    .track {
      outline: 1px solid;
    }

    .track div {
      background: Highlight;
      forced-color-adjust: none;
    }
  }
</style>
