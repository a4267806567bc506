<!-- @component Lays a run out, and turns keys, swipes, the pad and a gamepad into turns. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { onGamepad } from '$lib/platform/gamepad';
  import { playEffect } from '$lib/platform/sound/effects';
  import Countdown from '$lib/shell/live/Countdown.svelte';
  import type { PlayAreaProps } from '$lib/shell/contract/game';
  import GameFrame from '$lib/ui/GameFrame.svelte';
  import type { Direction } from '../rules/board';
  import type { SnakeTypes } from '../rules/state';
  import Caption from './Caption.svelte';
  import { showPad } from '../preferences/preferences';
  import Field from '../board/Board.svelte';
  import Figures from './Figures.svelte';
  import { GAMEPAD_DIRECTIONS, keyDirection } from '../input/keys';
  import Pad from '../input/Pad.svelte';
  import { soundOf } from '../audio/sounds';
  import { swipes } from '../input/swipe';

  let { play, menu }: PlayAreaProps<SnakeTypes> = $props();

  let field: ReturnType<typeof Field> | undefined = $state();

  /** A turn made during the countdown, for a snake that was paused just short of a wall. */
  let early: Direction | undefined;

  function steer(onScreen: Direction | undefined, time?: number): void {
    if (onScreen === undefined) return;
    if (play.phase.is === 'countdown') early = onScreen;
    else if (field) play.act(field.onBoard(onScreen), time);
  }

  function onkeydown(event: KeyboardEvent): void {
    const direction = keyDirection(event);
    if (play.watching || direction === undefined) return;
    event.preventDefault();
    // The repeats of a held key must not undo a turn made since by a swipe or the pad.
    if (!event.repeat) steer(direction, event.timeStamp);
  }

  $effect(() => {
    if (play.phase.is === 'playing') untrack(() => steer(early));
    early = undefined;
  });
  $effect(() => play.onEvent((event) => playEffect(soundOf(event, play.state.eaten))));
  $effect(() => onGamepad((button, down) => down && steer(GAMEPAD_DIRECTIONS[button])));
</script>

<svelte:window {onkeydown} />

{#snippet status()}
  <Figures {play} />
{/snippet}

{#snippet tools()}
  <Caption {play} />
  {#if showPad.value}<Pad onturn={steer} />{/if}
{/snippet}

<div class="surface" {@attach !play.watching && swipes(steer)}>
  <GameFrame {status} {menu} tools={play.watching ? undefined : tools}>
    {#snippet children({ width, height })}
      <Field {play} {width} {height} bind:this={field} />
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
