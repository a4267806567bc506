<script lang="ts">
  import { t } from '$lib/i18n';
  import DailyStreak from '$lib/shell/setup/DailyStreak.svelte';
  import Choice from '$lib/ui/controls/Choice.svelte';
  import { LEVELS, MODES, type Level } from '../rules/options';
  import { termsOf } from '../rules/terms';
  import { deal, type Choices } from './form';
  import { loadExtras } from '../view/on-need.svelte';
  import PictureChoice from './PictureChoice.svelte';
  import { setFor } from '../pictures/faces.svelte';
  import Preview from './Preview.svelte';
  import { SMALLEST_GOOD_TILE, tileSizeIn } from '../board/fit';
  import { windowSize } from '../live/window-fit';

  let { choices = $bindable() }: { choices: Choices } = $props();

  const { mode, level, stage, custom } = $derived(choices);
  const options = $derived(deal(choices)?.options);
  const terms = $derived(options && termsOf(options));
  const tileSize = $derived(terms ? tileSizeIn(terms, windowSize()) : Infinity);

  function detail(level: Level): string {
    const { width, height, seconds } = termsOf({ mode: 'timed', level });
    const timed = mode === 'timed' || mode === 'daily';
    return `${width}×${height}${timed ? ` · ${t('link.secondCount', { count: seconds })}` : ''}`;
  }
</script>

<Preview set={setFor(options ?? { ...custom, mode: 'custom' }, stage)} kinds={terms?.kinds ?? 1} />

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
    bind:value={choices.level}
  />
{/if}

{#if mode === 'daily'}
  <DailyStreak game="link" />
{:else if mode === 'custom' || mode === 'stages'}
  <div class={['stack', mode]}>
    {#await loadExtras() then { ModeFields }}
      <ModeFields {mode} {level} bind:stage={choices.stage} bind:custom={choices.custom} />
    {:catch}
      <p class="problem" role="alert">{t('app.notLoaded')}</p>
    {/await}
  </div>
{/if}

{#if tileSize < SMALLEST_GOOD_TILE}<p class="warning" role="status">
    {t('link.smallTiles', { size: tileSize })}
  </p>{/if}

<PictureChoice />

<style>
  /* Room is kept for these, so that nothing jumps when they have loaded. */
  .custom {
    min-height: 17.1rem;
  }

  .stages {
    min-height: 7.4rem;
  }

  .warning {
    color: var(--warning);
  }
</style>
