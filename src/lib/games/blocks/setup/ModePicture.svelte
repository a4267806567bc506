<script lang="ts">
  import Emblem from '../board/Emblem.svelte';
  import type { Mode } from '../rules/modes';

  let { mode }: { mode: Mode } = $props();
</script>

{#key mode}<Emblem />{/key}
