<!-- @component Arrows that point where tiles slide on the screen. -->
<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';
  import type { Gravity } from '../rules/gravity';
  import { GRAVITY_ICONS } from './icons';

  let { gravity, turned, size }: { gravity: Gravity; turned: boolean; size: number } = $props();
</script>

{#if gravity !== 'none'}
  <span class={{ turned }}><Icon path={GRAVITY_ICONS[gravity]} {size} /></span>
{/if}

<style>
  span {
    display: inline-flex;
  }

  .turned {
    transform: matrix(0, 1, 1, 0, 0, 0);
  }
</style>
