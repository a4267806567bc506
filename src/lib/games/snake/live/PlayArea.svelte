<!-- @component A run on screen: the board with its figures, input, motion and sound. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { playEffect } from '$lib/platform/sound/effects';
  import type { PlayAreaProps } from '$lib/shell/contract/game';
  import Countdown from '$lib/shell/live/Countdown.svelte';
  import GameFrame from '$lib/ui/GameFrame.svelte';
  import { soundOf } from '../audio/sounds';
  import Board from '../board/Board.svelte';
  import { boardDirection, MARGIN } from '../board/camera';
  import type { Motion } from '../board/scene';
  import Pad from '../input/Pad.svelte';
  import { steering } from '../input/steering';
  import { showPad } from '../preferences/preferences';
  import type { Direction } from '../rules/board';
  import type { SnakeTypes } from '../rules/state';
  import { animate } from './animation';
  import Caption from './Caption.svelte';
  import Figures from './Figures.svelte';

  let { play, menu }: PlayAreaProps<SnakeTypes> = $props();

  let board: ReturnType<typeof Board> | undefined = $state();
  let motion: Motion | undefined = $state.raw();
  /** A turn made during the countdown, for a snake that was paused just short of a wall. */
  let early: Direction | undefined;

  /** The board's long side over its short one. */
  const aspect = $derived.by(() => {
    const sides = [play.state.board.width, play.state.board.height];
    return (Math.max(...sides) + 2 * MARGIN) / (Math.min(...sides) + 2 * MARGIN);
  });

  function steer(onScreen: Direction, time?: number): void {
    if (play.phase.is === 'countdown') early = onScreen;
    else if (board) play.act(boardDirection(board.camera(), onScreen), time);
  }

  $effect(() => {
    // Each count is a phase of its own, and the turn must outlast them all.
    if (play.phase.is === 'countdown') return;
    if (play.phase.is === 'playing') untrack(() => early !== undefined && steer(early));
    early = undefined;
  });
  $effect(() => animate(play, (next) => (motion = next)));
  $effect(() => play.onEvent((event) => playEffect(soundOf(event, play.state.eaten))));
</script>

{#snippet status()}
  <Figures {play} />
{/snippet}

{#snippet tools()}
  <div class={['thumb', { swiping: !showPad.value }]}>
    <Caption {play} />
    {#if showPad.value}<Pad onturn={steer} />{/if}
  </div>
{/snippet}

<div class="surface" style:--aspect={aspect} {@attach !play.watching && steering(steer)}>
  <GameFrame {status} {menu} tools={play.watching ? undefined : tools}>
    {#snippet children({ width, height })}
      <Board state={play.state} {width} {height} {motion} bind:this={board} />
      <Countdown {play} />
    {/snippet}
  </GameFrame>
</div>

<style>
  .surface {
    height: 100%;
    container-type: size;
    touch-action: none;
    /* Under large text, four figures must still fit beside the pause button. */
    --stat-size: min(1.2rem, 6vw);
    --stat-label-size: min(0.72rem, 3.8vw);
  }

  .thumb {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 6px;
    width: 100%;
  }

  /* The room that an upright phone has left under the board is for the steering thumb. */
  @media (orientation: portrait) and (pointer: coarse) {
    .thumb {
      min-height: min(100cqh - 60px - (100cqw - 8px) * var(--aspect), 18rem);
    }

    .swiping {
      padding-inline: 6px;
      border-radius: var(--radius-large);
      background: radial-gradient(var(--line) 1.5px, #0000 2px) center / 18px 18px var(--sunken);
    }
  }
</style>
