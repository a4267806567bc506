<!-- @component A chapter's scenery, which fills its positioned parent from `top` pixels down. -->
<script lang="ts">
  import type { Chapter } from '../levels';

  const PICTURES = import.meta.glob<string>('./backdrops/*.svg', {
    eager: true,
    query: '?no-inline',
    import: 'default',
  });

  let { chapter, top = 0 }: { chapter: Chapter; top?: number } = $props();
</script>

<div
  style:top="{top}px"
  style:background-image="url({PICTURES[`./backdrops/${chapter}.svg`]})"
></div>

<style>
  div {
    position: absolute;
    inset: 0;
    border-radius: var(--radius);
    background: var(--sunken) center 85% / cover;
    filter: brightness(0.72);
  }

  :global([data-theme='light']) div {
    filter: none;
  }
</style>
