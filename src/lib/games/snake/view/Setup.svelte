<script lang="ts">
  import { untrack } from 'svelte';
  import type { SetupProps } from '$lib/play/game';
  import { dailyStreak, today } from '$lib/records/days';
  import Choice from '$lib/ui/Choice.svelte';
  import Slider from '$lib/ui/Slider.svelte';
  import { builtInMazes } from '../mazes';
  import { LEVEL_SPEEDS, levelOf, LIMITS, STANDARD_FIELD, type Options } from '../rules/options';
  import type { SnakeTypes } from '../rules/state';
  import Backgrounds from './Backgrounds.svelte';
  import MazePicker from './MazePicker.svelte';
  import SpeedChoice from './SpeedChoice.svelte';
  import { t } from './words';

  const MODES = ['classic', 'wrap', 'maze', 'daily'] as const;
  const SLIDERS = ['width', 'height', 'food'] as const;

  let { initial, onchange }: SetupProps<SnakeTypes> = $props();

  const first = {
    speed: LEVEL_SPEEDS.normal,
    maze: builtInMazes[0].maze,
    ...STANDARD_FIELD,
    ...untrack(() => initial),
  };
  let mode = $state(first.mode);
  let speed = $state(first.speed);
  let maze = $state.raw(first.maze);
  let custom = $state(levelOf(first.speed, first) === 'custom');
  const field = $state({ width: first.width, height: first.height, food: first.food });

  const options: Options = $derived.by(() => {
    if (mode === 'daily') return { mode, day: today() };
    if (mode === 'maze') return { mode, speed, maze };
    return { mode, speed, ...(custom ? field : STANDARD_FIELD) };
  });

  $effect(() => onchange({ options }));
</script>

<Choice
  label={t.mode}
  options={MODES.map((value) => ({ value, label: t.modes[value] }))}
  bind:value={mode}
  note={t.notes[mode]}
/>

{#if mode === 'daily'}
  {#await dailyStreak('snake').catch(() => 0) then days}
    {#if days > 0}<p class="label">{t.streak(days)}</p>{/if}
  {/await}
{:else}
  <SpeedChoice bind:speed bind:custom />
{/if}

{#if mode === 'maze'}
  <MazePicker bind:value={maze} />
{:else if mode !== 'daily' && custom}
  {#each SLIDERS as key (key)}
    <Slider label={t[key]} min={LIMITS[key][0]} max={LIMITS[key][1]} bind:value={field[key]} />
  {/each}
{/if}

<Backgrounds />
