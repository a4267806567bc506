<!-- @component Arrows that point where tiles slide on the screen. -->
<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';
  import type { Gravity } from '../rules/gravity';

  const GRAVITY_ICONS: Record<Exclude<Gravity, 'none'>, string> = {
    down: 'M12 4v16M6 14l6 6 6-6',
    up: 'M12 20V4M6 10l6-6 6 6',
    left: 'M20 12H4M10 6l-6 6 6 6',
    right: 'M4 12h16M14 6l6 6-6 6',
    outward: 'M10 12H2l4-4-4 4 4 4M14 12h8l-4-4 4 4-4 4',
    inward: 'M1 12h9L6 8l4 4-4 4M23 12h-9l4-4-4 4 4 4',
  };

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
