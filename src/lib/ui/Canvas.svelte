<!--
  @component A canvas that stays sharp at any pixel density. `onready` gets a context that draws in
  CSS pixels; it is called again whenever the canvas was wiped, and when what it read has changed.
-->
<script lang="ts">
  interface Props {
    width: number;
    height: number;
    /** What a screen reader says. Without it, the canvas is decoration. */
    label?: string;
    onready: (context: CanvasRenderingContext2D, density: number) => void;
  }

  let { width, height, label, onready }: Props = $props();
  let density = $state(devicePixelRatio);

  function prepare(canvas: HTMLCanvasElement): void {
    canvas.width = Math.round(width * density);
    canvas.height = Math.round(height * density);
    const context = canvas.getContext('2d');
    if (!context) return;
    context.scale(density, density);
    onready(context, density);
  }
</script>

<svelte:window onresize={() => (density = devicePixelRatio)} />

<canvas
  role={label ? 'img' : undefined}
  aria-label={label}
  aria-hidden={!label}
  style:width="{width}px"
  style:height="{height}px"
  {@attach prepare}
></canvas>

<style>
  canvas {
    display: block;
  }
</style>
