<!-- @component A screen that fills the window clear of any notch, and never scrolls or selects. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Snippet } from 'svelte';

  let { title, children }: { title: string; children: Snippet } = $props();
</script>

<svelte:head><title>{title} · {t('app.app')}</title></svelte:head>

<main>
  <h1 class="visually-hidden">{title}</h1>
  {@render children()}
</main>

<style>
  main {
    position: fixed;
    inset: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    overflow: clip;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }

  /* Safari lets nobody type in a field that cannot be selected. */
  main :global(input) {
    user-select: text;
    -webkit-user-select: text;
  }
</style>
