<!-- @component The field with what stands beside it: the held piece, the next ones and the streaks. -->
<script lang="ts">
  import { touchScreen } from '$lib/platform/input';
  import Countdown from '$lib/shell/live/Countdown.svelte';
  import type { Play } from '$lib/shell/contract/play';
  import { isHigh } from '../rules/field';
  import { isModern } from '../rules/modes';
  import type { BlocksTypes } from '../rules/state';
  import Callout from './Callout.svelte';
  import type { Controls } from '../input/controls';
  import Hold from './Hold.svelte';
  import type { Layout } from './layout';
  import Lesson from './Lesson.svelte';
  import Next from './Next.svelte';
  import { taught } from '../settings';
  import Streaks from './Streaks.svelte';
  import Well from '../board/Board.svelte';

  const LESSON_PIECES = 3;

  let { play, controls, layout }: { play: Play<BlocksTypes>; controls: Controls; layout: Layout } =
    $props();

  const { cell, side, wide, pad } = $derived(layout);
  /** With room for them at the side, no words cover the field. */
  const roomy = $derived(wide && side >= 100);
  const modern = $derived(isModern(play.run.options));
  const danger = $derived(play.phase.is === 'playing' && isHigh(play.state.field));
  // Buttons explain themselves.
  const teaching = $derived(!taught.value && !play.watching && !(pad && touchScreen.current));

  $effect(() => {
    if (teaching && play.state.counts.pieces >= LESSON_PIECES) taught.value = true;
  });
</script>

<div class="playfield" style:--cell="{cell}px" style:--side="{side}px">
  {#if wide}
    <div class="side">
      {#if modern}<Hold {play} {controls} />{/if}
      {#if roomy}<Callout {play} aside />{/if}
      <Streaks {play} {danger} showPace={roomy} />
    </div>
  {/if}
  <div class={['well', { danger }]}>
    {#if teaching && !play.outcome}<Lesson canHold={modern} />{/if}
    <Well {play} {cell} />
    {#if !roomy}<Callout {play} />{/if}
    <Countdown {play} />
  </div>
  <div class="side">
    <Next {play} />
    {#if !wide}
      {#if modern}<Hold {play} {controls} />{/if}
      <Streaks {play} {danger} />
    {/if}
  </div>
</div>

<style>
  .playfield {
    display: flex;
    gap: clamp(6px, var(--cell) * 0.25, 8px);
  }

  .side {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 6px;
    width: var(--side);
  }

  /* Dark in both themes: the pieces' colours, the ghost and the flashes are made for it. */
  .well {
    position: relative;
    align-self: start;
    overflow: hidden;
    border: 2px solid var(--line);
    border-radius: 6px;
    background: linear-gradient(#24211f var(--cell), #121114 0);
    forced-color-adjust: none;
  }

  /* Over the lesson, which must never hide a piece. */
  .well :global(canvas) {
    position: relative;
    background: conic-gradient(at 1px 1px, #ffffff0f 25%, #0000 0 50%, #ffffff0f 0) 0 0 /
      var(--cell) var(--cell);
  }

  .danger {
    border-color: #f0564a;
    background: linear-gradient(#5c1d1a var(--cell), #3a1415 0, #121114 40%);
  }
</style>
