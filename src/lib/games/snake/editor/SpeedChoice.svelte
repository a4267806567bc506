<!-- @component Easy, normal, hard, or a speed set by hand. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import Choice from '$lib/ui/controls/Choice.svelte';
  import Slider from '$lib/ui/controls/Slider.svelte';
  import { pointsPerFood } from '../rules/food';
  import { LEVEL_SPEEDS, levelOf, LEVELS, LIMITS, type Level } from '../rules/options';

  let { speed = $bindable(), custom = $bindable() }: { speed: number; custom: boolean } = $props();

  const options = $derived(
    [...LEVELS, 'custom' as const].map((value) => ({ value, label: t(`snake.levels.${value}`) })),
  );

  function choose(level: Level | 'custom'): void {
    custom = level === 'custom';
    if (level !== 'custom') speed = LEVEL_SPEEDS[level];
  }
</script>

<Choice
  label={t('snake.difficulty')}
  {options}
  bind:value={() => (custom ? 'custom' : levelOf(speed)), choose}
  note="{t('snake.speedIs', { speed })} · {t('snake.pointsEach', { points: pointsPerFood(speed) })}"
/>
{#if custom}
  <Slider label={t('snake.speed')} min={LIMITS.speed[0]} max={LIMITS.speed[1]} bind:value={speed} />
{/if}
