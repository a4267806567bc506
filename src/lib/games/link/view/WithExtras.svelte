<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$lib/ui/words';
  import type * as Extras from './extras';

  let { children }: { children: Snippet<[typeof Extras]> } = $props();
</script>

{#await import('./extras') then extras}
  {@render children(extras)}
{:catch}
  <p class="card problem" role="alert">{t.notLoaded}</p>
{/await}

<style>
  p {
    position: absolute;
  }
</style>
