<script lang="ts">
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import { formatNumber, formatTicks } from '$lib/i18n/format';
  import type { SummaryProps } from '$lib/shell/contract/game';
  import Icon from '$lib/ui/Icon.svelte';
  import { FORWARD } from '$lib/ui/icons';
  import Stat from '$lib/ui/Stat.svelte';
  import { mazeAfter } from '../levels';
  import { scoreOf } from '../rules/move';
  import { isTrial } from '../rules/options';
  import { fullLength } from '../rules/snake';
  import type { SnakeTypes } from '../rules/state';
  import { PENCIL } from '../icons';
  import { mazeTitle } from '../words';

  let { play, start }: SummaryProps<SnakeTypes> = $props();

  const { options } = $derived(play.run);
  const { eaten, quota, snake, speed, ticks, ending } = $derived(play.state);
  const escaped = $derived(ending?.kind === 'escaped');
  const next = $derived(escaped && options.mode === 'maze' && mazeAfter(options.maze));
</script>

<div>
  <Stat label={t('snake.eaten')} value={quota === null ? eaten : `${eaten}/${quota}`} />
  <Stat label={t('snake.length')} value={fullLength(snake)} />
  <Stat label={t('snake.speed')} value={speed} />
  {#if escaped}
    <Stat label={t('snake.score')} value={formatNumber(scoreOf(play.state))} />
  {:else}
    <Stat label={t('snake.time')} value={formatTicks(ticks)} />
  {/if}
</div>

{#if isTrial(options)}
  <a class="button large" href={resolve('/snake/editor/')}>
    <Icon path={PENCIL} />{t('snake.backToEditor')}
  </a>
{:else if next}
  <button
    class="button large next"
    onclick={() => start({ options: { mode: 'maze', speed, maze: next } })}
  >
    {t('snake.nextMaze', { title: mazeTitle(next.title) })}<Icon path={FORWARD} />
  </button>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 8px;
    padding-inline: 14px;
  }

  .next {
    border: 2px solid var(--accent);
    background: var(--accent-wash);
    color: var(--accent);
  }
</style>
