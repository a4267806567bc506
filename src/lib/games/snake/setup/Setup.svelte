<script lang="ts">
  import { t } from '$lib/i18n';
  import DailyStreak from '$lib/shell/setup/DailyStreak.svelte';
  import Choice from '$lib/ui/controls/Choice.svelte';
  import Slider from '$lib/ui/controls/Slider.svelte';
  import { LIMITS } from '../rules/options';
  import Backgrounds from '../preferences/Backgrounds.svelte';
  import type { Choices } from './choices';
  import MazePicker from './MazePicker.svelte';
  import SpeedChoice from './SpeedChoice.svelte';

  const MODES = ['classic', 'wrap', 'maze', 'daily'] as const;
  const FIELD_SLIDERS = ['width', 'height', 'food'] as const;

  let { choices = $bindable() }: { choices: Choices } = $props();

  const { mode, custom } = $derived(choices);
</script>

<Choice
  label={t('snake.mode')}
  options={MODES.map((value) => ({ value, label: t(`snake.modes.${value}`) }))}
  bind:value={choices.mode}
  note={t(`snake.notes.${mode}`)}
/>

{#if mode === 'daily'}
  <DailyStreak game="snake" />
{:else}
  <SpeedChoice bind:speed={choices.speed} bind:custom={choices.custom} />
  {#if mode === 'maze'}
    <MazePicker bind:value={choices.maze} />
  {:else if custom}
    {#each FIELD_SLIDERS as key (key)}
      {const [min, max] = LIMITS[key]}
      <Slider label={t(`snake.${key}`)} {min} {max} bind:value={choices.field[key]} />
    {/each}
  {/if}
{/if}

<Backgrounds />
