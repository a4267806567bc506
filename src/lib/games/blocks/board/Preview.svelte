<!-- @component One piece, centred in a box that is four cells wide. -->
<script lang="ts">
  import { outline, type Form } from '../rules/piece';
  import { patterns } from '../settings';
  import { TILE_UNITS, tileLayers } from './tile';

  /** `rows` is the box's height in cells. */
  let { form, rows = 2 }: { form: Form | null; rows?: number } = $props();

  const middle = (values: number[]): number => (Math.min(...values) + Math.max(...values) + 1) / 2;

  // One path a layer, not a tile: every preview changes with each piece, so fewer nodes pay.
  const layers = $derived.by(() => {
    if (!form) return [];
    const cells = outline(form);
    const [across, up] = [0, 1].map((axis) => middle(cells.map((cell) => cell[axis])));
    const corners = cells.map(
      ([x, y]) => `M${(2 + x - across) * TILE_UNITS} ${(rows / 2 + up - y - 1) * TILE_UNITS}`,
    );
    return tileLayers(form.shape, patterns.value).map(([path, fill]) => ({
      d: corners.map((corner) => corner + path).join(''),
      fill,
    }));
  });
  const [body, light, shade, face] = $derived(layers);
</script>

<svg viewBox="0 0 {4 * TILE_UNITS} {rows * TILE_UNITS}" aria-hidden="true">
  <path d={body?.d} fill={body?.fill} />
  <path d={light?.d} fill={light?.fill} />
  <path d={shade?.d} fill={shade?.fill} />
  <path d={face?.d} fill={face?.fill} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
</style>
