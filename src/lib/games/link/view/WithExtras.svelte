<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$lib/ui/words';
  import type * as Extras from './extras';

  interface Props {
    /** For decoration, whose failure to load must not cover the board with a message. */
    quiet?: boolean;
    children: Snippet<[typeof Extras]>;
  }

  let { quiet = false, children }: Props = $props();
</script>

{#await import('./extras') then extras}
  {@render children(extras)}
{:catch}
  {#if !quiet}<p class="card problem" role="alert">{t.notLoaded}</p>{/if}
{/await}

<style>
  p {
    position: absolute;
  }
</style>
