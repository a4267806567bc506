<!-- @component The whole journey, scrolled to the level that comes next. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import { loadProgress } from '$lib/records/queries/progress';
  import type { ScreenProps } from '$lib/shell/contract/game';
  import { runsUnderWay } from '$lib/shell/saves/saves.svelte';
  import { lastOptions } from '$lib/shell/setup/start';
  import Page from '$lib/ui/Page.svelte';
  import StarCount from '$lib/ui/StarCount.svelte';
  import { CHAPTERS, JOURNEY, type Stop } from '../levels';
  import { CHAIN_KEY, nextStop, starsIn } from '../levels/progress';
  import type { LinkTypes } from '../rules';
  import view from '../view';
  import ChapterMap from './ChapterMap.svelte';

  let { start }: ScreenProps<LinkTypes> = $props();
  let reading = $state.raw(loadProgress('link'));

  /** A level that is under way is taken up where it was left. */
  async function play({ id }: Stop): Promise<void> {
    const options = { mode: 'journey', level: id } as const;
    lastOptions(view).value = options;
    const underWay = (await runsUnderWay().catch(() => [])).some(
      (run) => !run.finished && JSON.stringify(run.options) === JSON.stringify(options),
    );
    if (underWay) await goto(resolve('/link/play/?slot=journey'));
    else await start({ options });
  }
</script>

<Page title={t('link.modes.journey')} backTo="link" wide pinned>
  {#await reading then progress}
    {const next = nextStop(progress)}
    <p class="row">
      <StarCount {...starsIn(progress, JOURNEY)} />
      {#if progress[CHAIN_KEY]}
        <span class="label">{t('link.longestChain')} <b>{progress[CHAIN_KEY]}</b></span>
      {/if}
    </p>
    {#each CHAPTERS as chapter (chapter)}
      <ChapterMap {chapter} {progress} {next} onpick={play} />
    {/each}
  {:catch}
    <p class="problem" role="alert">{t('link.journey.unreadable')}</p>
    <button class="button" onclick={() => (reading = loadProgress('link'))}>
      {t('run.retry')}
    </button>
  {/await}
</Page>

<style>
  .row {
    align-items: center;
    margin-block: -6px;
    font-size: 1.2rem;
  }

  .label {
    text-align: end;
  }
</style>
