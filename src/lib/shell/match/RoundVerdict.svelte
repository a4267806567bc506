<!-- @component Names a round's winner over the board, between rounds. -->
<script lang="ts">
  import { t } from '$lib/i18n';

  interface Props {
    names: string[];
    /** Null after a draw, and left out while a round is on. */
    winner?: number | null;
    /** Why the round ended. */
    reason?: string;
  }

  let { names, winner, reason }: Props = $props();
</script>

<p class={['display', { verdict: winner !== undefined }]} role="status">
  {#if winner === null}
    {t('run.results.drawn')}
  {:else if winner !== undefined}
    {t('run.roundWon', { name: names[winner] })}
  {/if}
  {#if winner !== undefined && reason}<small>{reason}</small>{/if}
</p>

<style>
  p {
    position: absolute;
    top: 38%;
    max-width: 90%;
    pointer-events: none;
  }

  .verdict {
    padding: 0.6em 1.1em;
    border-radius: var(--radius-large);
    background: var(--fill);
    box-shadow: var(--shadow);
    color: var(--on-fill);
    font-size: clamp(1.2rem, 4cqw, 2rem);
    text-align: center;
    overflow-wrap: anywhere;
    animation: pop 250ms ease-out;
  }

  small {
    display: block;
    font-size: 0.75em;
    font-weight: 600;
  }

  @keyframes pop {
    from {
      opacity: 0;
      scale: 0.6;
    }
  }
</style>
