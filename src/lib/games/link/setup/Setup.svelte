<script lang="ts">
  import { onMount } from 'svelte';
  import type { Progress } from '$lib/core/rules';
  import { t } from '$lib/i18n';
  import { loadProgress } from '$lib/records/queries/progress';
  import DailyStreak from '$lib/shell/setup/DailyStreak.svelte';
  import Choice from '$lib/ui/controls/Choice.svelte';
  import { tileSizeIn, windowSize } from '../live/window-fit';
  import { setFor } from '../pictures/faces.svelte';
  import { LEVELS, MODES, type Level } from '../rules/options';
  import { reachedStage } from '../rules/stages';
  import { termsOf } from '../rules/terms';
  import CustomFields from './CustomFields.svelte';
  import { deal, type Choices } from './form';
  import PictureChoice from './PictureChoice.svelte';
  import Preview from './Preview.svelte';
  import StageChoice from './StageChoice.svelte';

  const SMALLEST_GOOD_TILE = 32;

  let { choices = $bindable() }: { choices: Choices } = $props();
  let progress: Progress | 'unreadable' = $state.raw({});

  const { mode, level, stage, custom } = $derived(choices);
  const options = $derived(deal(choices)?.options);
  const tileSize = $derived(options ? tileSizeIn(termsOf(options), windowSize()) : Infinity);

  function chooseLevel(level: Level): void {
    choices.level = level;
    choices.stage = Math.min(stage, progress === 'unreadable' ? 1 : reachedStage(progress, level));
  }

  async function readProgress(): Promise<void> {
    progress = await loadProgress('link').catch(() => 'unreadable' as const);
    // The stage remembered from last time may be closed, if the records were erased since.
    if (progress !== 'unreadable') chooseLevel(level);
  }

  onMount(readProgress);

  function detail(level: Level): string {
    const { width, height, seconds } = termsOf({ mode: 'timed', level });
    const timed = mode === 'timed' || mode === 'daily';
    return `${width}×${height}${timed ? ` · ${t('link.secondCount', { count: seconds })}` : ''}`;
  }
</script>

<Preview set={setFor(options ?? { ...custom, mode: 'custom' }, stage)} />

<Choice
  label={t('link.mode')}
  options={MODES.map((value) => ({ value, label: t(`link.modes.${value}`) }))}
  note={t(`link.modeNotes.${mode}`)}
  bind:value={choices.mode}
  --choice-width="5.5rem"
/>

{#if mode !== 'custom'}
  <Choice
    label={t('link.level')}
    options={LEVELS.map((value) => ({
      value,
      label: t(`link.levels.${value}`),
      detail: detail(value),
    }))}
    bind:value={() => level, chooseLevel}
  />
{/if}

{#if mode === 'daily'}
  <DailyStreak game="link" />
{:else if mode === 'custom'}
  <div class="stack"><CustomFields bind:custom={choices.custom} /></div>
{:else if mode === 'stages'}
  {#if progress === 'unreadable'}
    <p class="problem" role="alert">{t('link.stageChoice.unreadable')}</p>
    <button type="button" class="button" onclick={readProgress}>
      {t('link.stageChoice.retry')}
    </button>
  {:else}
    <StageChoice reached={reachedStage(progress, level)} bind:stage={choices.stage} />
  {/if}
{/if}

{#if tileSize < SMALLEST_GOOD_TILE}<p class="warning" role="status">
    {t('link.smallTiles', { size: tileSize })}
  </p>{/if}

<PictureChoice />

<style>
  .warning {
    color: var(--warning);
  }
</style>
