<script lang="ts">
  import { playEffect } from '$lib/platform/sound/effects';
  import type { PlayAreaProps } from '$lib/shell/contract/game';
  import GameFrame from '$lib/ui/GameFrame.svelte';
  import type { BlocksTypes } from '../rules/state';
  import Arena from './Arena.svelte';
  import { Controls } from '../input/controls';
  import { forToday } from '../setup/daily';
  import Figures from './Figures.svelte';
  import Keys from '../input/Keys.svelte';
  import { layOut } from './layout';
  import { scheme } from '../settings';
  import { soundOf } from '../audio/sounds';

  let { play, start, menu }: PlayAreaProps<BlocksTypes> = $props();

  const controls = new Controls((action, time) => play.act(action, time));
  const buttons = $derived(scheme.value === 'buttons' && !play.watching);

  function restart(): void {
    // Holding the key is consent enough for this run, but one under way by now is another tab's.
    void start(
      { options: forToday(play.run.options), names: play.run.names },
      { ask: play.phase.is === 'over' },
    );
  }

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
    <Arena {play} {controls} layout={layOut(width, height, buttons)} />
    {#if !play.watching}<Keys {play} {controls} onrestart={restart} />{/if}
  {/snippet}
</GameFrame>
