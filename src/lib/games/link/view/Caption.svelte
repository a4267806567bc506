<!-- @component A line at the foot of the board. Taps pass through it to any tiles beneath. -->
<script lang="ts">
  import type { Remark } from './voice.svelte';
  import { t } from './words';

  let { remark, onshuffle }: { remark: Remark; onshuffle: () => void } = $props();
</script>

<div>
  <p>{remark.text}</p>
  {#if remark.offersShuffle}
    <button class="button primary" onclick={onshuffle}>{t.shuffle}</button>
  {/if}
</div>

<style>
  div {
    position: absolute;
    bottom: 0;
    display: flex;
    align-items: center;
    gap: 10px;
    max-width: 96%;
    padding: 5px 12px;
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 0.85rem;
    line-height: 1.25;
    text-align: center;
    text-wrap: balance;
    pointer-events: none;
  }

  button {
    flex: none;
    margin-right: -7px;
    pointer-events: auto;
  }
</style>
