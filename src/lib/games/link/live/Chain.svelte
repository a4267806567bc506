<!-- @component The length of the chain under way, and the time left to add to it. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Play } from '$lib/shell/contract/play';
  import Icon from '$lib/ui/Icon.svelte';
  import { multiplierOf } from '../rules/score';
  import type { SoloTypes } from '../rules/state';

  const LINKS = 'M10 7H7a5 5 0 000 10h3M14 7h3a5 5 0 010 10h-3M8 12h8';

  let { play }: { play: Play<SoloTypes> } = $props();

  const chain = $derived(play.state.chain);
  const length = $derived(chain?.length ?? 0);
</script>

{#if play.state.terms.rankedBy === 'score'}<span>×{multiplierOf(length || 1)}</span>{/if}
{#key chain}
  <b
    class={{ growing: chain, still: play.phase.is !== 'playing' }}
    role="img"
    aria-label={t('link.chainOf', { length })}
  >
    <Icon path={LINKS} size={14} />{length}
  </b>
{/key}

<style>
  span,
  b {
    font-size: 14px;
    line-height: 1;
  }

  b {
    position: relative;
    /* Over the board, onto which its bar hangs. */
    z-index: 1;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2px;
    min-width: 42px;
    border-radius: 7px;
  }

  .growing {
    background: var(--accent);
    color: var(--on-accent);
    animation: jump 250ms ease-out;
  }

  /* Drains over the three seconds in which the next pair adds to the chain. */
  .growing::after {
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
</style>
