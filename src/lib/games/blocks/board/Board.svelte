<!-- @component The field on its canvas, redrawn once a frame while the run moves. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$lib/i18n';
  import type { Play } from '$lib/shell/contract/play';
  import Canvas from '$lib/ui/Canvas.svelte';
  import { reducedMotion } from '$lib/ui/theme';
  import { COLUMNS, stackHeight } from '../rules/field';
  import type { BlocksTypes } from '../rules/state';
  import { SHOWN_ROWS } from '../live/layout';
  import { Painter } from './painter';
  import { patterns } from '../settings';

  let { play, cell }: { play: Play<BlocksTypes>; cell: number } = $props();

  const painter = new Painter();
  let context: CanvasRenderingContext2D | undefined;

  const shape = $derived(play.state.falling.piece.shape);
  const height = $derived(stackHeight(play.state.field));
  const label = $derived(t('blocks.field', { shape, height }));

  function paint(fraction: number): void {
    if (context) painter.paint(context, play.state, fraction);
  }

  function onready(ready: CanvasRenderingContext2D): void {
    context = ready;
    painter.reset(patterns.value);
    untrack(() => paint(0));
  }

  $effect(() => play.onFrame(paint));
  $effect(() => {
    if (!reducedMotion())
      return play.onEvent((event) => painter.celebrate(event, play.state.ticks));
  });
</script>

<Canvas width={COLUMNS * cell} height={SHOWN_ROWS * cell} {label} {onready} />
