<script lang="ts">
  import { untrack } from 'svelte';
  import DailyStreak from '$lib/shell/setup/DailyStreak.svelte';
  import type { SetupProps } from '$lib/shell/contract/game';
  import { today } from '$lib/records/days';
  import Choice from '$lib/ui/controls/Choice.svelte';
  import { t as ui } from '$lib/ui/words';
  import { LEVEL_SPEEDS, levelOf, STANDARD_FIELD, type Options } from '../rules/options';
  import type { SnakeTypes } from '../rules/state';
  import Backgrounds from './Backgrounds.svelte';
  import SpeedChoice from './SpeedChoice.svelte';
  import { t } from './words';

  const MODES = ['classic', 'wrap', 'maze', 'daily'] as const;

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
  let field = $state({ width: first.width, height: first.height, food: first.food });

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
  <DailyStreak game="snake" />
{:else}
  <SpeedChoice bind:speed bind:custom />
  {#if mode === 'maze' || custom}
    {#await import('./MoreChoices.svelte')}
      <!-- Holds what follows out of sight, so that it does not jump when the choices come. -->
      <div style:height="100vh"></div>
    {:then { default: MoreChoices }}
      <MoreChoices inMaze={mode === 'maze'} {custom} bind:speed bind:field bind:maze />
    {:catch}
      <p class="problem" role="alert">{ui.notLoaded}</p>
    {/await}
  {/if}
{/if}

<Backgrounds />
