<script lang="ts">
  import { t } from '$lib/i18n';
  import { touchScreen } from '$lib/platform/input';
  import DailyStreak from '$lib/shell/setup/DailyStreak.svelte';
  import Choice from '$lib/ui/controls/Choice.svelte';
  import { DIFFICULTIES, FIRST_LEVEL, MODES } from '../rules/modes';
  import { deal, type Choices } from './choices';
  import { schemeChoice } from './Preferences.svelte';

  let { choices = $bindable() }: { choices: Choices } = $props();

  const { mode } = $derived(choices);
  const { options } = $derived(deal(choices));
</script>

<div>
  <Choice
    label={t('blocks.mode')}
    options={MODES.map((value) => ({
      value,
      label: t(`blocks.modes.${value}.name`),
      detail: t(`blocks.modes.${value}.detail`),
    }))}
    note={t(`blocks.modes.${mode}.note`)}
    bind:value={choices.mode}
  />
</div>
{#if 'difficulty' in options}
  <Choice
    label={t('blocks.difficulty')}
    options={DIFFICULTIES.map((value) => ({
      value,
      label: t(`blocks.difficulties.${value}`),
      detail: t('blocks.atLevel', { level: FIRST_LEVEL[value] }),
    }))}
    bind:value={choices.difficulty}
  />
{:else if mode === 'daily'}
  <DailyStreak game="blocks" />
{/if}
{#if touchScreen.current}{@render schemeChoice()}{/if}

<style>
  div {
    --choice-width: 5.5rem;
  }
</style>
