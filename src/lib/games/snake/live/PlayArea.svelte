<!-- @component A run on screen: the board with its figures, input, motion and sound. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { playEffect } from '$lib/platform/sound/effects';
  import type { PlayAreaProps } from '$lib/shell/contract/game';
  import Countdown from '$lib/shell/live/Countdown.svelte';
  import GameFrame from '$lib/ui/GameFrame.svelte';
  import { soundOf } from '../audio/sounds';
  import Board from '../board/Board.svelte';
  import { boardDirection, placeOnBoard, MARGIN } from '../board/camera';
  import { wayTapped } from '../board/pointers';
  import type { Motion } from '../board/scene';
  import BetweenRounds from '../duel/BetweenRounds.svelte';
  import Scoreboard from '../duel/Scoreboard.svelte';
  import Boost from '../input/Boost.svelte';
  import Pad from '../input/Pad.svelte';
  import { steering } from '../input/steering';
  import { showPad } from '../preferences/preferences';
  import { fieldOf, type SnakeTypes } from '../rules';
  import type { Direction, Point } from '../rules/board';
  import { steered } from '../rules/move';
  import { mixOf } from '../rules/start';
  import { animate } from './animation';
  import Caption from './Caption.svelte';
  import Figures from './Figures.svelte';

  let { play, menu }: PlayAreaProps<SnakeTypes> = $props();

  let board: ReturnType<typeof Board> | undefined = $state();
  let stage: HTMLElement | undefined = $state();
  let motion: Motion | undefined = $state.raw();
  /** By player, a turn made during the countdown, for a snake that was paused just short of a wall. */
  let early: Direction[] = [];

  const inDuel = $derived(play.run.options.mode === 'duel');
  const sideways = $derived(board?.camera().sideways ?? false);
  /** The board's height over its width, as it lies on the screen. */
  const aspect = $derived.by(() => {
    const { width, height } = fieldOf(play.state).board;
    return ((height + 2 * MARGIN) / (width + 2 * MARGIN)) ** (sideways ? -1 : 1);
  });

  function steer(onScreen: Direction, time?: number, player = 0): void {
    if (play.phase.is === 'countdown') early[inDuel ? player : 0] = onScreen;
    else if (board) {
      const action = boardDirection(board.camera(), onScreen);
      play.act(inDuel ? { player, action } : action, time);
    }
  }

  function ontap({ x, y }: Point): void {
    if (!board || !stage) return;
    const [field, box] = [fieldOf(play.state), stage.getBoundingClientRect()];
    const tap = placeOnBoard(board.camera(), field.board, { x: x - box.x, y: y - box.y });
    const way = wayTapped(field, tap);
    // A pointer leads where it points, even while poison turns the steering round.
    if (way !== undefined) play.act(steered(field, field.snakes[0], way));
  }

  /** Each has the half in which their snake sets off. */
  function playerAt({ x, y }: Point): number {
    const box = stage?.getBoundingClientRect() ?? new DOMRect();
    return Number(sideways ? y < box.y + box.height / 2 : x > box.x + box.width / 2);
  }

  $effect(() => {
    // Each count is a phase of its own, and the turns must outlast them all.
    if (play.phase.is === 'countdown') return;
    if (play.phase.is === 'playing')
      untrack(() => early.forEach((way, player) => steer(way, undefined, player)));
    early = [];
  });
  $effect(() => animate(play, (next) => (motion = next)));
  $effect(() => play.onEvent((event) => playEffect(soundOf(event, fieldOf(play.state)))));
</script>

{#snippet status()}
  {#if inDuel}<Scoreboard {play} />{:else}<Figures {play} />{/if}
{/snippet}

{#snippet tools()}
  <div class={['thumb', { swiping: !showPad.value }]}>
    <Caption {play} />
    {#if mixOf(play.run.options).twists.includes('boost')}<Boost {play} />{/if}
    {#if showPad.value}<Pad onturn={steer} />{/if}
  </div>
{/snippet}

<div
  class="surface"
  style:--aspect={aspect}
  {@attach !play.watching &&
    steering({ onturn: steer, ontap, playerAt: inDuel ? playerAt : undefined })}
>
  <GameFrame {status} {menu} tools={play.watching || inDuel ? undefined : tools}>
    {#snippet children({ width, height })}
      <div bind:this={stage}>
        <Board state={play.state} {width} {height} {motion} bind:this={board} />
      </div>
      {#if inDuel}<BetweenRounds {play} {sideways} />{/if}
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
