<!-- @component The field with its falling piece, as large as its room allows. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$lib/i18n';
  import type { BoardProps } from '$lib/shell/contract/game';
  import Canvas from '$lib/ui/Canvas.svelte';
  import { COLUMNS, HIGH_ROWS, stackHeight } from '../rules/field';
  import type { FieldTypes } from '../rules/state';
  import { patterns } from '../settings';
  import { BORDERS, createPainter, SHOWN_ROWS, type Paint } from './painter';
  import { paletteOf } from './palettes';
  import { BODY, TILE_UNITS } from './tile';
  import { levelled } from './veil';

  interface Props extends BoardProps<FieldTypes> {
    /** Goes behind the pieces, unless it has a `z-index`. */
    children?: Snippet;
  }

  let { state: shown, width, height, veiled, children }: Props = $props();
  let paint: Paint | undefined = $state.raw();

  const cell = $derived(
    Math.max(1, Math.floor(Math.min((width - BORDERS) / COLUMNS, (height - BORDERS) / SHOWN_ROWS))),
  );
  const shape = $derived(shown.falling.piece.shape);
  const rows = $derived(stackHeight(shown.field));
  const danger = $derived(rows >= HIGH_ROWS && !shown.ending);
  const tint = $derived(paletteOf(shown)?.[0]);
  const heap = $derived(
    levelled(shown.field)
      .map(([x, y]) => `M${x * TILE_UNITS} ${(SHOWN_ROWS - 1 - y) * TILE_UNITS}${BODY}`)
      .join(''),
  );

  $effect(() => paint?.(shown));
</script>

<div
  class={{ danger }}
  style:--cell="{cell}px"
  style:--tint={tint}
  style:border-width="{BORDERS / 2}px"
>
  {@render children?.()}
  {#if veiled}
    <svg
      width={COLUMNS * cell}
      height={SHOWN_ROWS * cell}
      viewBox="0 0 {COLUMNS * TILE_UNITS} {SHOWN_ROWS * TILE_UNITS}"
    >
      <path d={heap} />
    </svg>
  {:else}
    <Canvas
      width={COLUMNS * cell}
      height={SHOWN_ROWS * cell}
      label={t('blocks.field', { shape, height: rows })}
      onready={(context) => (paint = createPainter(context, patterns.value))}
    />
  {/if}
</div>

<style>
  /* Dark in both themes: the pieces' colours, the ghost and the flashes are made for it. */
  div {
    position: relative;
    isolation: isolate;
    width: fit-content;
    overflow: hidden;
    border: solid var(--tint, var(--line));
    border-radius: 6px;
    background: linear-gradient(
      #24211f var(--cell),
      #121114 0,
      color-mix(in srgb, var(--tint, #121114) 20%, #121114)
    );
    forced-color-adjust: none;
  }

  svg,
  div > :global(canvas) {
    display: block;
    fill: #8a97b8;
    position: relative;
    background: conic-gradient(at 1px 1px, #ffffff0f 25%, #0000 0 50%, #ffffff0f 0) 0 0 /
      var(--cell) var(--cell);
  }

  .danger {
    border-color: #f0564a;
    background: linear-gradient(#5c1d1a var(--cell), #3a1415 0, #121114 40%);
  }
</style>
