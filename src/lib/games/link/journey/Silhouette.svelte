<!-- @component A level's shape in small, in the colour of the text. -->
<script lang="ts">
  import { cellSigns, isSlot, sizeOf, type Drawing } from '../rules/drawing';

  let { drawing }: { drawing: Drawing } = $props();

  const { width, height } = $derived(sizeOf(drawing));
  const squares = $derived(
    drawing.flatMap((row, y) =>
      cellSigns(row).map((sign, x) => (isSlot(sign) ? `M${x} ${y}h1v1h-1z` : '')),
    ),
  );
</script>

<svg viewBox="0 0 {width} {height}" aria-hidden="true"><path d={squares.join('')} /></svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: currentColor;
    stroke: currentColor;
    stroke-width: 0.2;
    stroke-linejoin: round;
  }
</style>
