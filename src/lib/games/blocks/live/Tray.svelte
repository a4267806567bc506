<!-- @component A titled box of pieces beside the field. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, children }: { title: string; children: Snippet } = $props();
</script>

<span class="tray"><span class="title">{title}</span>{@render children()}</span>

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
</style>
