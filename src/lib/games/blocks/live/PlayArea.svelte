<script lang="ts">
  import { playEffect } from '$lib/platform/sound/effects';
  import type { PlayAreaProps } from '$lib/shell/contract/game';
  import GameFrame from '$lib/ui/GameFrame.svelte';
  import { isModern } from '../rules/modes';
  import type { BlocksTypes } from '../rules/state';
  import { Controls, type Send } from '../input/controls';
  import Figures from './Figures.svelte';
  import Keys from '../input/Keys.svelte';
  import Pad from '../input/Pad.svelte';
  import { readGestures } from '../input/pointer';
  import { layOut } from './layout';
  import Playfield from './Playfield.svelte';
  import { scheme } from '../settings';
  import { soundOf } from '../audio/sounds';

  let { play, restart, menu }: PlayAreaProps<BlocksTypes> = $props();

  const send: Send = (action, time) => play.act(action, time);
  const controls = new Controls(send);
  const piece = (): number => play.state.counts.pieces;
  const buttons = $derived(scheme.value === 'buttons' && !play.watching);
  const hold = $derived(isModern(play.run.options) ? (['hold'] as const) : []);

  $effect(() => {
    let lastShift = -1;
    return play.onEvent((event) => {
      if (event.type === 'shifted') {
        // An instant repeat crosses the field in one tick, which is one click and not nine.
        if (lastShift === play.state.ticks) return;
        lastShift = play.state.ticks;
      }
      playEffect(soundOf(event));
    });
  });
</script>

<GameFrame {menu}>
  {#snippet status()}<Figures {play} />{/snippet}
  {#snippet children({ width, height })}
    {const layout = $derived(layOut(width, height, buttons))}
    <div
      class={['room', layout.pad]}
      style:--button="{layout.button}px"
      role="presentation"
      oncontextmenu={(event) => event.preventDefault()}
      {@attach !buttons && !play.watching && readGestures(send, () => layout.cell, piece)}
    >
      <div class="middle"><Playfield {play} {controls} {layout} /></div>
      {#if buttons}
        <Pad {controls} buttons={['left', 'right', ...hold, 'down']} />
        <Pad {controls} buttons={['turnLeft', 'turnRight', 'turnHalf', 'drop']} />
      {/if}
    </div>
    {#if !play.watching}<Keys {play} {controls} {restart} />{/if}
  {/snippet}
</GameFrame>

<style>
  .room {
    display: grid;
    place-content: center;
    width: 100%;
    height: 100%;
    touch-action: none;
  }

  .middle {
    place-self: center;
  }

  .below {
    grid-template: minmax(0, 1fr) calc(2 * var(--button) + 6px) / repeat(2, minmax(0, 220px));
    justify-content: space-between;
    gap: 6px 18px;
  }

  .below .middle {
    grid-column: 1 / -1;
  }

  .beside {
    grid-template: 100% / minmax(0, calc(var(--button) * 2.6)) auto minmax(
        0,
        calc(var(--button) * 2.6)
      );
    align-items: end;
    justify-content: space-between;
    gap: 8px;
  }

  .beside .middle {
    grid-area: 1 / 2;
  }
</style>
