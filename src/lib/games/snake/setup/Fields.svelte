<script lang="ts">
  import { t } from '$lib/i18n';
  import Slider from '$lib/ui/controls/Slider.svelte';
  import { LIMITS } from '../rules/options';
  import type { Choices } from './choices';
  import MazePicker from './MazePicker.svelte';

  const FIELD_SLIDERS = ['width', 'height', 'food'] as const;

  let { choices = $bindable() }: { choices: Choices } = $props();

  const { mode, level } = $derived(choices);
</script>

{#if mode !== 'daily' && level === 'custom'}
  {const [min, max] = LIMITS.speed}
  <Slider label={t('snake.speed')} {min} {max} bind:value={choices.speed} />
  {#each mode === 'maze' ? [] : FIELD_SLIDERS as key (key)}
    {const [min, max] = LIMITS[key]}
    <Slider label={t(`snake.${key}`)} {min} {max} bind:value={choices.field[key]} />
  {/each}
{/if}
{#if mode === 'maze'}<MazePicker bind:value={choices.maze} />{/if}
