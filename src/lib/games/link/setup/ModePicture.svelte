<script lang="ts">
  import Emblem from '../Emblem.svelte';
  import type { Mode } from '../rules/options';

  let { mode }: { mode: Mode } = $props();
</script>

{#key mode}<Emblem />{/key}
