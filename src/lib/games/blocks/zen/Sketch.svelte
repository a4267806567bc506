<!-- @component A field to draw on, by dragging or with the arrow keys. A stroke that starts on the brush's own tile erases. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { layersOf } from '../board/drawing';
  import { TILE_UNITS } from '../board/tile';
  import { COLUMNS, VISIBLE_ROWS, type Tile } from '../rules/field';
  import type { Cell } from '../rules/piece';
  import { fieldOf, rowsOf } from '../rules/position';
  import { patterns } from '../settings';

  const STEPS: Record<string, Cell | undefined> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, 1],
    ArrowDown: [0, -1],
  };

  interface Props {
    rows: string[];
    brush: Tile | null;
    /** Called when a stroke ends. */
    ondraw: (rows: string[]) => void;
  }

  let { rows, brush, ondraw }: Props = $props();
  let stroke: { rows: string[]; tile: Tile | null } | null = $state.raw(null);
  let cursor: Cell = $state.raw([0, 0]);

  const shown = $derived.by(() => stroke?.rows ?? rows);
  const under = $derived(fieldOf(shown)[cursor[1]][cursor[0]]);

  const within = ([x, y]: Cell): Cell => [
    Math.max(0, Math.min(COLUMNS - 1, x)),
    Math.max(0, Math.min(VISIBLE_ROWS - 1, y)),
  ];

  /** Every cell on the way is painted, as a quick finger skips some. */
  function moveTo(to: Cell): void {
    const [[x, y], [toX, toY]] = [cursor, within(to)];
    cursor = [toX, toY];
    if (!stroke) return;
    const field = fieldOf(stroke.rows);
    const steps = Math.max(1, Math.abs(toX - x), Math.abs(toY - y));
    for (let step = 1; step <= steps; step++) {
      const along = (from: number, to: number): number =>
        Math.round(from + ((to - from) * step) / steps);
      field[along(y, toY)][along(x, toX)] = stroke.tile;
    }
    stroke = { ...stroke, rows: rowsOf(field) };
  }

  function begin(erasing = false): void {
    stroke = { rows, tile: erasing || under === brush ? null : brush };
    moveTo(cursor);
  }

  function finish(): void {
    if (stroke) ondraw(stroke.rows);
    stroke = null;
  }

  function follow({
    currentTarget,
    clientX,
    clientY,
  }: PointerEvent & { currentTarget: Element }): void {
    const { left, bottom, width } = currentTarget.getBoundingClientRect();
    const cell = width / COLUMNS;
    moveTo([Math.floor((clientX - left) / cell), Math.floor((bottom - clientY) / cell)]);
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step && event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    if (step) moveTo([cursor[0] + step[0], cursor[1] + step[1]]);
    else if (!stroke) begin();
  }
</script>

<button
  type="button"
  aria-label={t('blocks.zen.sketch')}
  onpointerdown={(event) => {
    event.currentTarget.setPointerCapture(event.pointerId);
    follow(event);
    begin(event.button === 2);
  }}
  onpointermove={(event) => stroke && follow(event)}
  onpointerup={finish}
  onpointercancel={finish}
  oncontextmenu={(event) => event.preventDefault()}
  {onkeydown}
  onkeyup={(event) => STEPS[event.key] ?? finish()}
  onblur={finish}
>
  <svg viewBox="0 0 {COLUMNS * TILE_UNITS} {VISIBLE_ROWS * TILE_UNITS}" aria-hidden="true">
    <g transform="translate(0 {(VISIBLE_ROWS - shown.length) * TILE_UNITS})">
      {#each layersOf(shown.toReversed(), patterns.value) as { d, fill }, layer (layer)}
        <path {d} {fill} />
      {/each}
    </g>
    <rect
      x={cursor[0] * TILE_UNITS + 1}
      y={(VISIBLE_ROWS - 1 - cursor[1]) * TILE_UNITS + 1}
      width={TILE_UNITS - 2}
      height={TILE_UNITS - 2}
      rx="3"
    />
  </svg>
</button>
<p class="visually-hidden" aria-live="polite">
  {t('blocks.zen.cell', { column: cursor[0] + 1, row: cursor[1] + 1, tile: under ?? 'none' })}
</p>

<style>
  button {
    display: block;
    width: 100%;
    padding: 0;
    overflow: hidden;
    border: 0;
    border-radius: 6px;
    background: conic-gradient(at 1px 1px, #ffffff1c 25%, #0000 0 50%, #ffffff1c 0) 0 0 / 10% 5%
      #121114;
    box-shadow: 0 0 0 2px var(--line);
    cursor: crosshair;
    forced-color-adjust: none;
    touch-action: none;
  }

  svg {
    display: block;
  }

  rect {
    fill: none;
    stroke-width: 2;
  }

  :focus-visible rect {
    stroke: #fff;
  }
</style>
