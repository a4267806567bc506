<!-- @component The part of the set-up that loads on need: Custom's sliders, and the mazes. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import Slider from '$lib/ui/controls/Slider.svelte';
  import type { Maze } from '../rules/maze';
  import { LIMITS, type Field } from '../rules/options';
  import MazePicker from './MazePicker.svelte';

  const FIELD_SLIDERS = ['width', 'height', 'food'] as const;

  interface Props {
    inMaze: boolean;
    custom: boolean;
    speed: number;
    field: Field;
    maze: Maze | null;
  }

  let {
    inMaze,
    custom,
    speed = $bindable(),
    field = $bindable(),
    maze = $bindable(),
  }: Props = $props();
</script>

{#if custom}
  <Slider label={t('snake.speed')} min={LIMITS.speed[0]} max={LIMITS.speed[1]} bind:value={speed} />
{/if}
{#if inMaze}
  <MazePicker bind:value={maze} />
{:else}
  {#each FIELD_SLIDERS as key (key)}
    <Slider
      label={t(`snake.${key}`)}
      min={LIMITS[key][0]}
      max={LIMITS[key][1]}
      bind:value={field[key]}
    />
  {/each}
{/if}
