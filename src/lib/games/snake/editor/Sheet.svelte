<!-- @component The drawing surface: by mouse, finger or keys, with a pinch or the wheel to zoom. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import Canvas from '$lib/ui/Canvas.svelte';
  import { boardPoint, fitCamera } from '../board/camera';
  import { brushFor } from '../board/brush';
  import { DX, DY, type Point } from '../rules/board';
  import type { MazeFault } from '../rules/maze';
  import { chosenPalette } from '../preferences/preferences';
  import { keyDirection } from '../input/steering';
  import { draft } from './draft.svelte';
  import { draw, line, toolOf, TRAILING, type Tool } from './drawing';
  import { paintDraft } from './paint';
  import { WHOLE, zoomCamera, zoomed } from './zoom';

  /** A finger that has moved less than this share of the sheet may be the first of a pinch. */
  const PINCH_SLIP = 0.1;

  let { tool, faults }: { tool: Tool; faults: MazeFault[] } = $props();

  let width = $state(0);
  let height = $state(0);
  let zoom = $state.raw(WHOLE);
  let wanted: Point = $state.raw({ x: 1, y: 1 });
  let byKeys = $state(false);
  /** Each finger on the sheet, and where it is as a share of the sheet's size. */
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  const fingers = new Map<number, Point>();
  let landed: Point = { x: 0, y: 0 };
  let stroke: { tool: Tool; last: Point; before: string[] } | null = null;

  const rows = $derived(draft.maze.rows);
  const size = $derived({ width: rows[0].length, height: rows.length });
  const fitted = $derived(fitCamera(size, { width, height }));
  const camera = $derived(zoomCamera(zoom, fitted, width, height));
  const cursor = $derived({
    x: Math.max(0, Math.min(size.width - 1, wanted.x)),
    y: Math.max(0, Math.min(size.height - 1, wanted.y)),
  });

  const shareOf = (event: MouseEvent): Point => ({
    x: event.offsetX / width,
    y: event.offsetY / height,
  });
  const cellOf = (event: MouseEvent): Point =>
    boardPoint(camera, { x: event.offsetX, y: event.offsetY });

  function beginStroke(at: Point, erasing = false): void {
    stroke = { tool: erasing ? 'floor' : tool, last: at, before: rows };
    draft.change({ rows: draw(rows, stroke.tool, at) }, stroke);
  }

  function extendStroke(to: Point): void {
    if (!stroke) return;
    const { tool, last, before } = stroke;
    stroke.last = to;
    // The other tools are carried, as a finger seldom lands on the right cell.
    const drawn = TRAILING.includes(tool)
      ? line(last, to).reduce((soFar, at) => draw(soFar, tool, at), rows)
      : draw(before, tool, to);
    draft.change({ rows: drawn }, stroke);
  }

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    byKeys = false;
    if (event.isPrimary) fingers.clear();
    const [first] = fingers.values();
    fingers.set(event.pointerId, shareOf(event));
    if (first) {
      if (Math.hypot(first.x - landed.x, first.y - landed.y) < PINCH_SLIP) draft.cancel(stroke);
      stroke = null;
    } else {
      landed = shareOf(event);
      wanted = cellOf(event);
      beginStroke(wanted, event.button === 2);
    }
  }

  function onpointermove(event: PointerEvent): void {
    const from = fingers.get(event.pointerId);
    if (!from) return;
    const other = [...fingers.values()].find((finger) => finger !== from);
    const to = shareOf(event);
    fingers.set(event.pointerId, to);
    if (!other) return extendStroke(cellOf(event));
    const span = ({ x, y }: Point): number =>
      Math.hypot((x - other.x) * width, (y - other.y) * height) || 1;
    const middle = ({ x, y }: Point): Point => ({ x: (x + other.x) / 2, y: (y + other.y) / 2 });
    zoom = zoomed(zoom, fitted, span(to) / span(from), middle(from), middle(to));
  }

  function lift({ pointerId }: PointerEvent): void {
    fingers.delete(pointerId);
    stroke = null;
  }

  function onwheel(event: WheelEvent): void {
    event.preventDefault();
    zoom = zoomed(zoom, fitted, 2 ** (-event.deltaY / 400), shareOf(event), shareOf(event));
  }

  function onkeydown(event: KeyboardEvent): void {
    const direction = keyDirection(event);
    if (direction === undefined && event.key !== ' ' && event.key !== 'Enter') {
      // The key may undo, and a stroke that went on would bring back the drawing that it began on.
      if (event.key !== 'Shift') stroke = null;
      return;
    }
    event.preventDefault();
    byKeys = true;
    // Keys reach any cell exactly, and so have more use for the whole maze than for a close look.
    zoom = WHOLE;
    if (direction === undefined) return beginStroke(cursor);
    if (!event.shiftKey) stroke = null;
    else if (stroke?.tool !== tool) beginStroke(cursor);
    wanted = { x: cursor.x + DX[direction], y: cursor.y + DY[direction] };
    extendStroke(cursor);
  }

  function onblur(): void {
    byKeys = false;
    stroke = null;
  }

  function paint(context: CanvasRenderingContext2D): void {
    const brush = brushFor(context, camera, size, chosenPalette());
    paintDraft(brush, rows, faults, byKeys ? cursor : null);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  role="application"
  tabindex="0"
  aria-label="{t('snake.mazeEditor.sheet')}. {t('snake.mazeEditor.keys')}"
  bind:clientWidth={width}
  bind:clientHeight={height}
  {onpointerdown}
  {onpointermove}
  onpointerup={lift}
  onpointercancel={lift}
  oncontextmenu={(event) => event.preventDefault()}
  {onwheel}
  {onkeydown}
  onfocus={({ currentTarget }) => (byKeys = currentTarget.matches(':focus-visible'))}
  {onblur}
>
  {#if width > 0 && height > 0}<Canvas {width} {height} onready={paint} />{/if}
  <p class="visually-hidden" aria-live="polite">
    {#if byKeys}{t('snake.mazeEditor.cursor', {
        row: cursor.y + 1,
        column: cursor.x + 1,
        tile: t(`snake.mazeEditor.tiles.${toolOf(rows[cursor.y][cursor.x])}`),
      })}{/if}
  </p>
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border-radius: var(--radius);
    cursor: crosshair;
    touch-action: none;
  }
</style>
