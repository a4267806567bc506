<script lang="ts">
  import { untrack } from 'svelte';
  import DailyStreak from '$lib/shell/setup/DailyStreak.svelte';
  import type { SetupProps } from '$lib/shell/contract/game';
  import { today } from '$lib/records/days';
  import Choice from '$lib/ui/controls/Choice.svelte';
  import { t as ui } from '$lib/ui/words';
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
  import { loadExtras } from './on-need.svelte';
  import PictureChoice from './PictureChoice.svelte';
  import { setFor } from './pictures.svelte';
  import Preview from './Preview.svelte';
  import { SMALLEST_GOOD_TILE, tileSizeIn } from './screen';
  import { windowSize } from './window-size';
  import { t } from './words';

  const FIRST_CUSTOM: Custom = { width: 10, height: 8, kinds: 10, seconds: 60, gravity: 'none' };

  let { initial, onchange }: SetupProps<LinkTypes> = $props();
  const first = untrack(() => initial);
  let mode = $state(first.mode);
  let level: Level = $state(first.mode === 'custom' ? 'easy' : first.level);
  let stage = $state(first.mode === 'stages' ? first.stage : 1);
  let custom: Custom = $state({ ...(first.mode === 'custom' ? first : FIRST_CUSTOM) });

  const upright = $derived(windowSize().height > windowSize().width);
  const options = $derived.by((): Options | null => {
    if (mode === 'custom') return isPossible(custom) ? { ...custom, mode } : null;
    if (mode === 'stages') return { mode, level, stage, upright };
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

{#if mode !== 'custom'}
  <Choice
    label={t.level}
    options={LEVELS.map((value) => ({ value, label: t.levels[value], detail: detail(value) }))}
    bind:value={level}
  />
{/if}

{#if mode === 'daily'}
  <DailyStreak game="link" />
{:else if mode === 'custom' || mode === 'stages'}
  <div class={['stack', mode]}>
    {#await loadExtras() then { ModeFields }}
      <ModeFields {mode} {level} bind:stage bind:custom />
    {:catch}
      <p class="problem" role="alert">{ui.notLoaded}</p>
    {/await}
  </div>
{/if}

{#if tileSize < SMALLEST_GOOD_TILE}<p class="warning" role="status">
    {t.smallTiles(tileSize)}
  </p>{/if}

<PictureChoice />

<style>
  /* Room is kept for these, so that nothing jumps when they have loaded. */
  .custom {
    min-height: 17.1rem;
  }

  .stages {
    min-height: 7.4rem;
  }

  .warning {
    color: var(--warning);
  }
</style>
