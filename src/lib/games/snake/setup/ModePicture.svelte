<script lang="ts">
  import Emblem from '../Emblem.svelte';
  import type { Options } from '../rules/options';

  let { mode }: { mode: Options['mode'] } = $props();
</script>

{#key mode}<Emblem />{/key}
