<script lang="ts">
  import { untrack } from 'svelte';
  import type { SetupProps } from '$lib/play/game';
  import { dailyStreak, today } from '$lib/records/days';
  import Choice from '$lib/ui/Choice.svelte';
  import {
    isPossible,
    LEVELS,
    MODES,
    type Custom,
    type Level,
    type Options,
  } from '../rules/options';
  import type { LinkTypes } from '../rules/state';
  import { termsOf } from '../rules/terms';
  import PictureChoice from './PictureChoice.svelte';
  import { setFor } from './pictures';
  import Preview from './Preview.svelte';
  import { SMALLEST_GOOD_TILE, tileSizeIn } from './screen';
  import { windowSize } from './window-size';
  import WithExtras from './WithExtras.svelte';
  import { t } from './words';

  const FIRST_CUSTOM: Custom = { width: 10, height: 8, kinds: 10, seconds: 60, gravity: 'none' };

  let { initial, onchange }: SetupProps<LinkTypes> = $props();
  const first = untrack(() => initial);
  let mode = $state(first.mode);
  let level: Level = $state(first.mode === 'custom' ? 'easy' : first.level);
  let stage = $state(first.mode === 'stages' ? first.stage : 1);
  let custom: Custom = $state({ ...(first.mode === 'custom' ? first : FIRST_CUSTOM) });

  const options = $derived.by((): Options | null => {
    if (mode === 'custom') return isPossible(custom) ? { ...custom, mode } : null;
    if (mode === 'stages') return { mode, level, stage };
    return mode === 'daily' ? { mode, level, day: today() } : { mode, level };
  });
  const terms = $derived(options && termsOf(options));
  const tileSize = $derived(terms ? tileSizeIn(terms, windowSize()) : Infinity);

  function detail(level: Level): string {
    const { width, height, seconds } = termsOf({ mode: 'timed', level });
    const timed = mode === 'timed' || mode === 'daily';
    return `${width}×${height}${timed ? ` · ${t.secondCount(seconds)}` : ''}`;
  }

  $effect(() => onchange(options && { options }));
</script>

<Preview set={setFor(options ?? { ...custom, mode: 'custom' }, stage)} kinds={terms?.kinds ?? 1} />

<Choice
  label={t.mode}
  options={MODES.map((value) => ({ value, label: t.modes[value] }))}
  note={t.modeNotes[mode]}
  bind:value={mode}
  --choice-width="5.5rem"
/>

{#if mode === 'custom'}
  <div class="custom stack">
    <WithExtras>
      {#snippet children({ CustomFields })}<CustomFields bind:custom />{/snippet}
    </WithExtras>
  </div>
{:else}
  <Choice
    label={t.level}
    options={LEVELS.map((value) => ({ value, label: t.levels[value], detail: detail(value) }))}
    bind:value={level}
  />
{/if}

{#if mode === 'stages'}
  <div class="stages">
    <WithExtras>
      {#snippet children({ StageChoice })}<StageChoice {level} bind:stage />{/snippet}
    </WithExtras>
  </div>
{:else if mode === 'daily'}
  <p class="streak">
    {#await dailyStreak('link').catch(() => 0) then days}{t.dayStreak(days)}{/await}
  </p>
{/if}

{#if tileSize < SMALLEST_GOOD_TILE}<p class="warning" role="status">
    {t.smallTiles(tileSize)}
  </p>{/if}

<PictureChoice />

<style>
  /* Room is kept for these two, so that nothing jumps when they have loaded. */
  .custom {
    min-height: 17.1rem;
  }

  .stages {
    min-height: 7.4rem;
  }

  .streak {
    min-height: 1.45em;
    color: var(--accent);
    font-weight: 600;
  }

  .warning {
    color: var(--warning);
  }
</style>
