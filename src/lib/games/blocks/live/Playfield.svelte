<!-- @component The field with what stands around it: the held piece, the next ones and the streaks. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$lib/i18n';
  import { touchScreen } from '$lib/platform/input';
  import Countdown from '$lib/shell/live/Countdown.svelte';
  import type { Play } from '$lib/shell/contract/play';
  import { reducedMotion } from '$lib/ui/theme';
  import { weightOf } from '../board/animations';
  import Board from '../board/Board.svelte';
  import Preview from '../board/Preview.svelte';
  import { BORDERS, SHOWN_ROWS } from '../board/painter';
  import { COLUMNS } from '../rules/field';
  import { hasTwoFields, isModern, isRace } from '../rules/modes';
  import type { FieldTypes, Event } from '../rules/state';
  import Callout from './Callout.svelte';
  import type { Controls } from '../input/controls';
  import Effects from './Effects.svelte';
  import FinishLine from './FinishLine.svelte';
  import Hold from './Hold.svelte';
  import { TRAY_ROW, type Layout } from './layout';
  import Lesson from './Lesson.svelte';
  import Meter from '../match/Meter.svelte';
  import { pairKeymaps, taught } from '../settings';
  import Drill from '../training/Drill.svelte';
  import Splits from '../training/Splits.svelte';
  import Streaks from './Streaks.svelte';
  import Tray from './Tray.svelte';

  const LESSON_PIECES = 3;
  const JOLT = { duration: 260, easing: 'ease-out' };

  interface Props {
    play: Play<FieldTypes>;
    layout: Layout;
    controls?: Controls;
    /** Which of two people's keys to show at the start. */
    player?: number;
    rival?: Snippet;
  }

  let { play, layout, controls, player, rival }: Props = $props();
  let well: HTMLElement;

  const { cell, side, trays, pad } = $derived(layout);
  /** With room for them at the side, no words cover the field. */
  const roomy = $derived(trays === 'around' && side >= 100 && !rival);
  const flat = $derived(trays === 'above');
  const modern = $derived(isModern(play.run.options));
  const next = $derived(play.state.queue.next);
  const race = $derived(isRace(play.run.options));
  const paired = $derived(play.run.options.mode === 'friend');
  /** The replay of a single field has its rates under it. */
  const repeated = $derived(play.watching && !hasTwoFields(play.run.options));
  const untaught = $derived(
    paired ? player !== undefined && play.state.counts.pieces < LESSON_PIECES : !taught.value,
  );
  // Buttons explain themselves.
  const teaching = $derived(untaught && !play.watching && !(pad && touchScreen.current));

  /** The well gives under a clear, and jumps as garbage comes in. */
  function jolt(event: Event): void {
    const down = event.type === 'locked' ? weightOf(event.award) : 0;
    const force = event.type === 'raised' ? -event.rows : down;
    if (force === 0 || reducedMotion()) return;
    const depth = cell * 0.05 * Math.min(10, force);
    well.animate({ translate: ['0 0', `0 ${depth}px`, `0 ${-depth / 3}px`, '0 0'] }, JOLT);
  }

  function onEvent(event: Event): void {
    if (teaching && !paired && play.state.counts.pieces >= LESSON_PIECES) taught.value = true;
    jolt(event);
  }

  $effect(() => play.onEvent(onEvent));
</script>

{#snippet hold()}
  {#if modern}<Hold {play} {controls} {flat} />{/if}
{/snippet}

{#snippet queue()}
  <div role="img" aria-label="{t('blocks.next')}: {next.map(({ shape }) => shape).join(', ')}">
    <Tray title={t('blocks.next')} {flat} several={modern}>
      {#each next as form (form)}<Preview {form} rows={modern ? 2 : 4} />{/each}
    </Tray>
  </div>
{/snippet}

<div class={['playfield', { flat }]} style:--cell="{cell}px" style:--side="{side}px">
  {#if trays === 'around'}
    <div class="side">
      {@render hold()}
      {#if rival}
        {@render rival()}
      {:else}
        {#if roomy}<Callout {play} aside />{/if}
        {#if roomy && race}<div class="splits"><Splits {play} shown={5} /></div>{/if}
        <Streaks {play} showPace={roomy && !repeated} />
      {/if}
    </div>
  {:else if flat}
    <div class="top" style:height="{TRAY_ROW}px">{@render hold()}{@render queue()}</div>
  {/if}
  <div class="well" bind:this={well}>
    {#if hasTwoFields(play.run.options)}<Meter {play} />{/if}
    <Board state={play.state} width={COLUMNS * cell + BORDERS} height={SHOWN_ROWS * cell + BORDERS}>
      <FinishLine {play} />
      <Effects {play} {cell} />
      {#if teaching && !play.outcome && !play.state.retry}
        <Lesson
          {play}
          canHold={modern}
          keymap={player === undefined ? undefined : pairKeymaps[player].value}
        />{/if}
      {#if race && !roomy && !play.watching}<div class="split">
          <Splits {play} shown={1} />
        </div>{/if}
      {#if flat || rival}<div class="corner"><Streaks {play} /></div>{/if}
    </Board>
    {#if !roomy}<Callout {play} />{/if}
    {#if play.run.options.mode === 'finesse'}<Drill {play} />{/if}
    <Countdown {play} />
  </div>
  {#if !flat}
    <div class="side">
      {@render queue()}
      {#if trays === 'right'}
        {@render hold()}
        {#if rival}{@render rival()}{:else}<Streaks {play} />{/if}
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

  .splits {
    position: absolute;
    inset: auto 0 calc(4.2 * var(--cell));
    font-size: clamp(11px, var(--cell) * 0.4, 16px);
  }

  /* Behind the pieces, in the dark theme's colours as the field is. */
  .split {
    --good: #86d69a;
    --danger: #ff9485;
    --muted: #b8ad9f;
    position: absolute;
    inset: calc(2.2 * var(--cell)) 4px auto auto;
    color: #f4ede3;
    font-size: clamp(11px, var(--cell) * 0.52, 18px);
  }

  .well {
    position: relative;
    display: flex;
    align-self: start;
  }
</style>
