<!-- @component The field with what stands beside it: the held piece, the next ones and the streaks. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { touchScreen } from '$lib/platform/input';
  import Countdown from '$lib/shell/live/Countdown.svelte';
  import type { Play } from '$lib/shell/contract/play';
  import { reducedMotion } from '$lib/ui/theme';
  import { animationsFor, isRunning, type FieldAnimation } from '../board/animations';
  import Board from '../board/Board.svelte';
  import Preview from '../board/Preview.svelte';
  import { BORDERS, SHOWN_ROWS } from '../board/painter';
  import { COLUMNS } from '../rules/field';
  import { isModern } from '../rules/modes';
  import type { BlocksTypes, Event } from '../rules/state';
  import Callout from './Callout.svelte';
  import type { Controls } from '../input/controls';
  import Hold from './Hold.svelte';
  import type { Layout } from './layout';
  import Lesson from './Lesson.svelte';
  import { taught } from '../settings';
  import Streaks from './Streaks.svelte';
  import Tray from './Tray.svelte';

  const LESSON_PIECES = 3;

  let { play, controls, layout }: { play: Play<BlocksTypes>; controls: Controls; layout: Layout } =
    $props();

  let animations: FieldAnimation[] = $state.raw([]);
  let fraction = $state(0);

  const { cell, side, wide, pad } = $derived(layout);
  /** With room for them at the side, no words cover the field. */
  const roomy = $derived(wide && side >= 100);
  const modern = $derived(isModern(play.run.options));
  const next = $derived(play.state.queue.next);
  // Buttons explain themselves.
  const teaching = $derived(!taught.value && !play.watching && !(pad && touchScreen.current));

  function onEvent(event: Event): void {
    const { counts, ticks } = play.state;
    if (teaching && counts.pieces >= LESSON_PIECES) taught.value = true;
    if (reducedMotion()) return;
    animations = [
      ...animations.filter((old) => isRunning(old, ticks)),
      ...animationsFor(event, ticks),
    ];
  }

  $effect(() => play.onEvent(onEvent));
  $effect(() => play.onFrame((part) => (fraction = part)));
</script>

<div class="playfield" style:--cell="{cell}px" style:--side="{side}px">
  {#if wide}
    <div class="side">
      {#if modern}<Hold {play} {controls} />{/if}
      {#if roomy}<Callout {play} aside />{/if}
      <Streaks {play} showPace={roomy} />
    </div>
  {/if}
  <div class="well">
    <Board
      state={play.state}
      width={COLUMNS * cell + BORDERS}
      height={SHOWN_ROWS * cell + BORDERS}
      {animations}
      {fraction}
    >
      {#if teaching && !play.outcome}<Lesson canHold={modern} />{/if}
    </Board>
    {#if !roomy}<Callout {play} />{/if}
    <Countdown {play} />
  </div>
  <div class="side">
    <div role="img" aria-label="{t('blocks.next')}: {next.map(({ shape }) => shape).join(', ')}">
      <Tray title={t('blocks.next')}>
        {#each next as form (form)}<Preview {form} rows={modern ? 2 : 4} />{/each}
      </Tray>
    </div>
    {#if !wide}
      {#if modern}<Hold {play} {controls} />{/if}
      <Streaks {play} />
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

  .well {
    position: relative;
    align-self: start;
  }
</style>
