<!-- @component A run on screen: the board with its figures, input, motion and sound. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { playEffect } from '$lib/platform/sound/effects';
  import type { PlayAreaProps } from '$lib/shell/contract/game';
  import Countdown from '$lib/shell/live/Countdown.svelte';
  import GameFrame from '$lib/ui/GameFrame.svelte';
  import { soundOf } from '../audio/sounds';
  import Board from '../board/Board.svelte';
  import { boardDirection } from '../board/camera';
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
  <Caption {play} />
  {#if showPad.value}<Pad onturn={steer} />{/if}
{/snippet}

<div class="surface" {@attach !play.watching && steering(steer)}>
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
    touch-action: none;
    /* Under large text, four figures must still fit beside the pause button. */
    --stat-size: min(1.2rem, 6vw);
    --stat-label-size: min(0.72rem, 3.8vw);
  }
</style>
