<!-- @component One player's part of the screen: their field, with all its input and sound. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { playEffect } from '$lib/platform/sound/effects';
  import { vibrate } from '$lib/platform/vibration';
  import type { Play } from '$lib/shell/contract/play';
  import { soundOf } from '../audio/sounds';
  import { HEAVY, weightOf } from '../board/animations';
  import { Controls, type Send } from '../input/controls';
  import Keys from '../input/Keys.svelte';
  import Pad from '../input/Pad.svelte';
  import { readGestures } from '../input/pointer';
  import { isModern } from '../rules/modes';
  import type { FieldTypes } from '../rules/state';
  import type { Layout } from './layout';
  import Playfield from './Playfield.svelte';

  interface Props {
    play: Play<FieldTypes>;
    layout: Layout;
    /** Set where two people share the device. */
    player?: number;
    /** A match deals new fields each round, whose clocks start again. Held keys stay held. */
    round?: number;
    /** The other field of a match, small, under the held piece. */
    rival?: Snippet;
  }

  let { play, layout, player, round = 1, rival }: Props = $props();

  const send: Send = (action, time) => play.act(action, time);
  const controls = new Controls(send);
  /** A piece that the drill sends back counts as a new one. */
  const piece = (): number => play.state.counts.pieces + play.state.technique.faults;
  const buttons = $derived(layout.pad !== null);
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
      if (play.watching) return;
      if (event.type === 'locked' && weightOf(event.award) >= HEAVY) vibrate([35]);
    });
  });
</script>

<div
  class={['room', layout.pad]}
  style:--button="{layout.button}px"
  role="presentation"
  oncontextmenu={(event) => event.preventDefault()}
  {@attach !buttons && !play.watching && readGestures(send, () => layout.cell, piece)}
>
  <div class="middle">
    {#key round}<Playfield
        {play}
        {controls}
        {layout}
        player={round === 1 ? player : undefined}
        {rival}
      />{/key}
  </div>
  {#if buttons}
    <Pad {controls} buttons={['left', 'right', ...hold, 'down']} />
    <Pad {controls} buttons={['turnLeft', 'turnRight', 'turnHalf', 'drop']} />
  {/if}
</div>
{#if !play.watching}<Keys {play} {controls} {player} />{/if}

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
