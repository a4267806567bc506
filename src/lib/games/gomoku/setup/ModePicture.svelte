<script lang="ts">
  import Emblem from '../Emblem.svelte';
  import type { Choices } from './choices';

  let { mode }: { mode: Choices['mode'] } = $props();
</script>

{#key mode}<Emblem />{/key}
