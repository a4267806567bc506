<!-- @component One piece, centred in a box that is four cells wide. -->
<script lang="ts">
  import { outline, type Form } from '../rules/piece';
  import { patterns } from './settings';
  import { TILE_UNITS, tileLayers } from './tile';

  /** `rows` is the box's height in cells. */
  let { form, rows = 2 }: { form: Form | null; rows?: number } = $props();

  const middle = (values: number[]): number => (Math.min(...values) + Math.max(...values) + 1) / 2;

  const corners = $derived.by(() => {
    const cells = form ? outline(form) : [];
    const [across, up] = [0, 1].map((axis) => middle(cells.map((cell) => cell[axis])));
    return cells.map(([x, y]) =>
      [2 + x - across, rows / 2 + up - y - 1].map((at) => at * TILE_UNITS),
    );
  });
  const layers = $derived(form ? tileLayers(form.shape, patterns.value) : []);
</script>

<svg viewBox="0 0 {4 * TILE_UNITS} {rows * TILE_UNITS}" aria-hidden="true">
  {#each corners as [x, y], tile (tile)}
    <g transform="translate({x} {y})">
      {#each layers as [d, fill], layer (layer)}<path {d} {fill} />{/each}
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
</style>
