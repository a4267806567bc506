<!-- @component The field with what stands around it: the held piece, the next ones and the streaks. -->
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
  import { TRAY_ROW, type Layout } from './layout';
  import Lesson from './Lesson.svelte';
  import { taught } from '../settings';
  import Streaks from './Streaks.svelte';
  import Tray from './Tray.svelte';

  const LESSON_PIECES = 3;

  let { play, controls, layout }: { play: Play<BlocksTypes>; controls: Controls; layout: Layout } =
    $props();

  let animations: FieldAnimation[] = $state.raw([]);
  let fraction = $state(0);

  const { cell, side, trays, pad } = $derived(layout);
  /** With room for them at the side, no words cover the field. */
  const roomy = $derived(trays === 'around' && side >= 100);
  const flat = $derived(trays === 'above');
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

{#snippet hold()}
  {#if modern}<Hold {play} {controls} {flat} />{/if}
{/snippet}

{#snippet queue()}
  <div role="img" aria-label="{t('blocks.next')}: {next.map(({ shape }) => shape).join(', ')}">
    <Tray title={t('blocks.next')} {flat}>
      {#each next as form (form)}<Preview {form} rows={modern ? 2 : 4} />{/each}
    </Tray>
  </div>
{/snippet}

<div class={['playfield', { flat }]} style:--cell="{cell}px" style:--side="{side}px">
  {#if trays === 'around'}
    <div class="side">
      {@render hold()}
      {#if roomy}<Callout {play} aside />{/if}
      <Streaks {play} showPace={roomy} />
    </div>
  {:else if flat}
    <div class="top" style:height="{TRAY_ROW}px">{@render hold()}{@render queue()}</div>
  {/if}
  <div class="well">
    <Board
      state={play.state}
      width={COLUMNS * cell + BORDERS}
      height={SHOWN_ROWS * cell + BORDERS}
      {animations}
      {fraction}
    >
      {#if teaching && !play.outcome}<Lesson {play} canHold={modern} />{/if}
      {#if flat}<div class="corner"><Streaks {play} /></div>{/if}
    </Board>
    {#if !roomy}<Callout {play} />{/if}
    <Countdown {play} />
  </div>
  {#if !flat}
    <div class="side">
      {@render queue()}
      {#if trays === 'right'}
        {@render hold()}
        <Streaks {play} />
      {/if}
    </div>
  {/if}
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

  .flat {
    flex-direction: column;
    gap: 0;
  }

  .top {
    display: flex;
    align-items: start;
    justify-content: center;
    gap: calc(var(--cell) * 0.2);
    contain: inline-size;
  }

  .corner {
    position: absolute;
    top: 4px;
    left: 4px;
    width: calc(2.7 * var(--cell));
  }

  .well {
    position: relative;
    align-self: start;
  }
</style>
