<!-- @component A titled box of pieces beside the field or, if `flat`, in a row above it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    flat: boolean;
    /** Whether it holds more than one piece. */
    several?: boolean;
    children: Snippet;
  }

  let { title, flat, several, children }: Props = $props();
</script>

<span class={['tray', { flat, several }]}>
  <span class="title">{title}</span>{@render children()}
</span>

<style>
  .tray {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: calc(var(--cell) * 0.45);
    padding: calc(var(--cell) * 0.2) 11% calc(var(--cell) * 0.5);
    border: 1px solid var(--line);
    border-radius: calc(var(--cell) * 0.35);
    background: var(--surface);
  }

  .title {
    margin-bottom: calc(var(--cell) * -0.2);
    color: var(--muted);
    font-size: clamp(11px, var(--cell) * 0.45, 18px);
    font-weight: 600;
    text-align: center;
    white-space: nowrap;
  }

  .flat {
    grid-template: 16px 30px / none;
    grid-auto-columns: calc(var(--cell) * 1.4);
    grid-auto-flow: column;
    align-items: center;
    justify-content: center;
    gap: 0 calc(var(--cell) * 0.14);
    padding: 3px max(4px, var(--cell) * 0.16);
  }

  .flat .title {
    justify-self: center;
    margin: 0;
    font-size: 12px;
  }

  /* It may be wider than the first piece, and must not spill over the tray's edge. */
  .flat.several .title {
    justify-self: start;
  }

  .flat > :global(:not(.title)) {
    grid-row: 2;
    max-height: 100%;
  }

  /* A lone piece may stand on end, so it goes beside the title. */
  .flat > :global(svg:only-of-type) {
    grid-area: 1 / 2 / 3;
  }
</style>
