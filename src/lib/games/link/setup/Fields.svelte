<script lang="ts">
  import { onMount } from 'svelte';
  import type { Progress } from '$lib/core/rules';
  import { t } from '$lib/i18n';
  import { loadProgress } from '$lib/records/queries/progress';
  import PairNames from '$lib/shell/names/PairNames.svelte';
  import { lastPair } from '../duel/names';
  import NextStop from '../journey/NextStop.svelte';
  import { stopOf } from '../levels';
  import { tileSizeIn, windowSize } from '../live/window-fit';
  import { reachedStage } from '../rules/stages';
  import { termsOf } from '../rules/terms';
  import { deal, type Choices } from './choices';
  import CustomFields from './CustomFields.svelte';
  import StageChoice from './StageChoice.svelte';

  const SMALLEST_GOOD_TILE = 32;

  let { choices = $bindable() }: { choices: Choices } = $props();
  let progress: Progress | 'unreadable' | null = $state.raw(null);

  const options = $derived(deal(choices)?.options);
  const tileSize = $derived(options ? tileSizeIn(termsOf(options), windowSize()) : Infinity);
  const reached = $derived(
    progress && progress !== 'unreadable' ? reachedStage(progress, choices.level) : 1,
  );

  async function readProgress(): Promise<void> {
    progress = await loadProgress('link').catch(() => 'unreadable' as const);
  }

  onMount(readProgress);

  // The stage chosen may be closed at another difficulty, or since the records were erased.
  $effect(() => {
    if (progress && choices.stage > reached) choices.stage = reached;
  });
</script>

{#if choices.mode === 'journey'}
  <NextStop stop={stopOf(choices.stop)} />
{:else if choices.mode === 'friend'}
  <PairNames
    bind:pair={lastPair.value}
    sides={[t('run.nameOf', { player: 1 }), t('run.nameOf', { player: 2 })]}
    swapLabel={t('run.swapSides')}
  />
{:else if choices.mode === 'custom'}
  <div class="stack"><CustomFields bind:custom={choices.custom} /></div>
{:else if choices.mode === 'stages' && progress === 'unreadable'}
  <p class="problem" role="alert">{t('link.stageChoice.unreadable')}</p>
  <button type="button" class="button" onclick={readProgress}>
    {t('link.stageChoice.retry')}
  </button>
{:else if choices.mode === 'stages'}
  <StageChoice {reached} bind:stage={choices.stage} />
{/if}

{#if tileSize < SMALLEST_GOOD_TILE}
  <p class="warning" role="status">{t('link.smallTiles', { size: tileSize })}</p>
{/if}

<style>
  .warning {
    color: var(--warning);
    font-size: 0.9rem;
  }
</style>
