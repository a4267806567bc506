<!-- @component A drawing on its own, as large as the text around it. -->
<script lang="ts">
  import type { Art } from './art';
  import Drawing from './Drawing.svelte';

  let { art }: { art: Art } = $props();
</script>

<svg viewBox="-.6 -.6 1.2 1.2" aria-hidden="true"><Drawing {art} /></svg>

<style>
  svg {
    display: block;
    flex: none;
    width: 1em;
    height: 1em;
  }
</style>
