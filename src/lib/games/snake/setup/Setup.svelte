<script lang="ts">
  import { t } from '$lib/i18n';
  import DailyStreak from '$lib/shell/setup/DailyStreak.svelte';
  import Choice from '$lib/ui/controls/Choice.svelte';
  import Backgrounds from '../preferences/Backgrounds.svelte';
  import type { Choices } from './choices';
  import MoreChoices from './MoreChoices.svelte';
  import SpeedChoice from './SpeedChoice.svelte';

  const MODES = ['classic', 'wrap', 'maze', 'daily'] as const;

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
  {#if mode === 'maze' || custom}
    <MoreChoices
      inMaze={mode === 'maze'}
      {custom}
      bind:speed={choices.speed}
      bind:field={choices.field}
      bind:maze={choices.maze}
    />
  {/if}
{/if}

<Backgrounds />
