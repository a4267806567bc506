<!-- @component A drawing inside an SVG, `size` across. -->
<script lang="ts">
  import type { Art } from './art';

  interface Props {
    art: Art;
    x?: number;
    y?: number;
    size?: number;
    /** In degrees, clockwise. */
    turn?: number;
  }

  let { art, x = 0, y = 0, size = 1, turn = 0 }: Props = $props();
</script>

<g transform="translate({x} {y}) scale({size}) rotate({turn})">
  {#each art as { d, fill = 'none', stroke = 'none', width }, at (at)}
    <path {d} {fill} {stroke} stroke-width={width} />
  {/each}
</g>

<style>
  g {
    stroke-linecap: round;
    stroke-linejoin: round;
    paint-order: stroke;
  }
</style>
