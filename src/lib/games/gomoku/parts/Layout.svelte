<!--
  @component The board as large as it can be, with the rest above and below it or, where the window
  is wide, in one column at its side.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    top: Snippet;
    /** Given its room in CSS pixels. */
    board: Snippet<[{ width: number; height: number }]>;
    bottom: Snippet;
  }

  let { top, board, bottom }: Props = $props();
  let width = $state(0);
  let height = $state(0);
</script>

<div class="room">
  <div class="layout">
    <div class="top">{@render top()}</div>
    <div class="board" bind:clientWidth={width} bind:clientHeight={height}>
      {@render board({ width, height })}
    </div>
    <div class="bottom">{@render bottom()}</div>
  </div>
</div>

<style>
  .room {
    height: 100%;
    container: room / size;
  }

  .layout {
    --pad: clamp(4px, 5cqmin - 16px, 24px);
    display: grid;
    grid-template: 'top' auto 'board' minmax(0, 100cqw) 'bottom' minmax(min-content, 1fr) / minmax(
        0,
        1fr
      );
    gap: max(6px, var(--pad));
    height: 100%;
    padding: var(--pad);
  }

  .top,
  .bottom {
    display: flex;
    flex-direction: column;
    gap: max(6px, var(--pad) / 2);
    width: 100%;
    max-width: 46rem;
    min-height: 0;
    margin-inline: auto;
    padding-inline: 4px;
  }

  .bottom {
    justify-content: end;
    padding-bottom: 4px;
  }

  .board {
    grid-area: board;
    contain: size;
  }

  /* A square board cannot fill a tall phone, so what stands around it grows. */
  @container room (aspect-ratio < 0.6) {
    .layout {
      --player-size: 1.15rem;
      --player-padding: 1.2cqh;
      --tool-height: 9cqh;
    }
  }

  @container room (aspect-ratio > 1.2) {
    .layout {
      grid-template:
        'board top' auto 'board bottom' minmax(0, 1fr) / minmax(0, calc(100cqh - 2 * var(--pad)))
        clamp(clamp(240px, 36cqw, 310px), 94cqw - 100cqh, 23rem);
      justify-content: center;
      column-gap: max(2cqw, var(--pad));
    }
  }
</style>
