<script lang="ts">
  import { untrack } from 'svelte';
  import type { SetupProps } from '$lib/play/game';
  import { dailyStreak, today } from '$lib/records/days';
  import Choice from '$lib/ui/Choice.svelte';
  import Slider from '$lib/ui/Slider.svelte';
  import { LEVEL_SPEEDS, levelOf, LIMITS, STANDARD_FIELD, type Options } from '../rules/options';
  import type { SnakeTypes } from '../rules/state';
  import Backgrounds from './Backgrounds.svelte';
  import SpeedChoice from './SpeedChoice.svelte';
  import { t } from './words';

  const MODES = ['classic', 'wrap', 'maze', 'daily'] as const;
  const SLIDERS = ['width', 'height', 'food'] as const;

  let { initial, onchange }: SetupProps<SnakeTypes> = $props();

  const first = {
    speed: LEVEL_SPEEDS.normal,
    maze: null,
    ...STANDARD_FIELD,
    ...untrack(() => initial),
  };
  let mode = $state(first.mode);
  let speed = $state(first.speed);
  let maze = $state.raw(first.maze);
  let custom = $state(levelOf(first.speed, first) === 'custom');
  const field = $state({ width: first.width, height: first.height, food: first.food });

  const options: Options | null = $derived.by(() => {
    if (mode === 'daily') return { mode, day: today() };
    if (mode === 'maze') return maze && { mode, speed, maze };
    return { mode, speed, ...(custom ? field : STANDARD_FIELD) };
  });

  $effect(() => onchange(options && { options }));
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
  {#await import('./MazePicker.svelte')}
    <!-- Holds what follows out of sight, so that it does not jump when the mazes come. -->
    <div style:height="100vh"></div>
  {:then { default: MazePicker }}
    <MazePicker bind:value={maze} />
  {:catch}
    <p class="problem" role="alert">{t.mazesMissing}</p>
  {/await}
{:else if mode !== 'daily' && custom}
  {#each SLIDERS as key (key)}
    <Slider label={t[key]} min={LIMITS[key][0]} max={LIMITS[key][1]} bind:value={field[key]} />
  {/each}
{/if}

<Backgrounds />
