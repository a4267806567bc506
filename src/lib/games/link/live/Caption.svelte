<!-- @component A line at the foot of the screen. Taps pass through it to whatever is beneath. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Remark } from './announcer.svelte';

  let { remark, onshuffle }: { remark: Remark; onshuffle: () => void } = $props();
</script>

<div>
  <p>{remark.text}</p>
  {#if remark.offersShuffle}
    <button class="button primary" onclick={onshuffle}>{t('link.shuffle')}</button>
  {/if}
</div>

<style>
  div {
    position: absolute;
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
    pointer-events: none;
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
