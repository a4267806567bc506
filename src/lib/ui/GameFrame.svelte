<!--
  @component The layout of play: a status bar, the board in all the room that is left, and tools.
  On a phone held sideways, the bar and the tools become columns at the sides. The board's box is a
  size container, so `cqw` and `cqh` measure it.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** `Stat`s and the like, spread along the bar. */
    status: Snippet;
    /** The shell's buttons, at the end of the bar. */
    menu: Snippet;
    /** The game's own buttons. Left out, the board takes their room. */
    tools?: Snippet;
    /** The board, given its room in CSS pixels. */
    children: Snippet<[{ width: number; height: number }]>;
  }

  let { status, menu, tools, children }: Props = $props();
  let width = $state(0);
  let height = $state(0);
</script>

<div class="frame">
  <div class="bar">
    <div class="status">{@render status()}</div>
    <div class="menu">{@render menu()}</div>
  </div>
  <div class="board" bind:clientWidth={width} bind:clientHeight={height}>
    {#if width > 0}{@render children({ width, height })}{/if}
  </div>
  {#if tools}<div class="tools">{@render tools()}</div>{/if}
</div>

<style>
  .frame {
    display: flex;
    flex-direction: column;
    height: 100%;
    padding: 4px;
    gap: 4px;
  }

  .bar,
  .status,
  .menu,
  .tools {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  .bar,
  .tools {
    width: 100%;
    max-width: 46rem;
    margin-inline: auto;
  }

  .status {
    flex: 1;
    justify-content: space-between;
    min-width: 0;
    padding-inline: 8px;
  }

  .tools {
    flex-wrap: wrap;
    justify-content: center;
  }

  .board {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: 100% / 100%;
    place-items: center;
    min-width: 0;
    min-height: 0;
    container-type: size;
  }

  @media (min-width: 700px) and (min-height: 600px) {
    .frame {
      padding: 14px;
      gap: 12px;
      --stat-size: 1.5rem;
    }
  }

  @media (orientation: landscape) and (max-height: 520px) {
    .frame {
      flex-direction: row;
    }

    .bar,
    .tools {
      flex-flow: column nowrap;
      align-items: stretch;
      width: auto;
      min-width: 5.5rem;
    }

    .bar {
      flex-direction: column-reverse;
    }

    .status {
      flex-direction: column;
      align-items: start;
      justify-content: space-evenly;
    }
  }
</style>
