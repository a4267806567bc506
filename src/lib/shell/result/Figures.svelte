<!-- @component A game's own account of a result. -->
<script lang="ts">
  import { formatNumber } from '$lib/i18n/format';
  import Stat from '$lib/ui/Stat.svelte';
  import type { Summary } from '../contract/game';

  let { note, figures }: Summary = $props();

  const shown = $derived(figures.filter(({ value }) => value !== 0));
</script>

{#if note}<p class="muted">{note}</p>{/if}
{#if shown.length > 0}
  <div>
    {#each shown as { label, value, text } (label)}
      <Stat {label} value={text ?? formatNumber(value)} />
    {/each}
  </div>
{/if}

<style>
  p {
    font-size: 0.9rem;
    line-height: 1.3;
    text-align: center;
  }

  div {
    --stat-size: 1rem;
    display: flex;
    flex-wrap: wrap;
    justify-content: space-evenly;
    gap: 4px 12px;
    text-align: center;
  }
</style>
