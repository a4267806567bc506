<!-- @component A line at the foot of the screen. Taps pass through it to tiles, but never to aids. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Message } from './announcer.svelte';

  interface Props {
    message: Message;
    overTiles: boolean;
    onshuffle: () => void;
  }

  let { message, overTiles, onshuffle }: Props = $props();
</script>

<div style:pointer-events={overTiles ? 'none' : undefined}>
  <p>{message.text}</p>
  {#if message.offersShuffle}
    <button class="button primary" data-single-tap onclick={onshuffle}>{t('link.shuffle')}</button>
  {/if}
</div>

<style>
  div {
    position: absolute;
    z-index: 4;
    inset: auto 4px 4px;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 10px;
    max-width: 36rem;
    min-height: var(--touch);
    margin-inline: auto;
    padding: 2px 12px;
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: min(0.85rem, 5vw);
    line-height: 1.25;
    text-align: center;
    text-wrap: balance;
  }

  button {
    flex: none;
    margin-right: -10px;
    pointer-events: auto;
  }

  @media (min-width: 700px) and (min-height: 600px) {
    div {
      bottom: 14px;
      font-size: 1rem;
    }
  }

  /* Under the aids, which stand at the side, and clear of the tiles. */
  @media (orientation: landscape) and (max-height: 520px) {
    div {
      left: auto;
      flex-direction: column;
      gap: 4px;
      width: 9.5rem;
      padding: 6px;
      font-size: 0.8rem;
    }

    button {
      margin: 0;
    }
  }
</style>
