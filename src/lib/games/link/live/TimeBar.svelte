<!-- @component The line over the board: the stage and its gravity, the time bar and the chain. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Play } from '$lib/shell/contract/play';
  import { countPairs } from '../rules/board';
  import { wholeSeconds } from '../rules/score';
  import { isTimed, type SoloTypes } from '../rules/state';
  import Chain from './Chain.svelte';
  import GravityIcon from './GravityIcon.svelte';

  interface Props {
    play: Play<SoloTypes>;
    turned: boolean;
    urgent: boolean;
    /** The pairs left, where the status bar has no room for them. */
    pairs: number | null;
  }

  let { play, turned, urgent, pairs }: Props = $props();

  const terms = $derived(play.state.terms);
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
  <Chain {play} />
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
