<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatNumber, formatTicks } from '$lib/i18n/format';
  import type { Play } from '$lib/shell/contract/play';
  import { tableKey } from '$lib/records/record';
  import { bestRecords } from '$lib/records/queries/rankings';
  import Stat from '$lib/ui/Stat.svelte';
  import { foodNeeded } from '../rules/food';
  import { scoreOf } from '../rules/move';
  import { table } from '../rules/options';
  import { fullLength } from '../rules/snake';
  import type { SnakeTypes } from '../rules/state';

  let { play }: { play: Play<SnakeTypes> } = $props();

  const score = $derived(scoreOf(play.state));
  const key = $derived(tableKey('snake', table(play.run.options)));
</script>

<Stat label={t('snake.score')} value={formatNumber(score)} />
<Stat label={t('snake.length')} value={fullLength(play.state.snake)} />
<Stat label={t('snake.needed')} value={foodNeeded(play.state)} />
{#if play.run.options.mode === 'maze'}
  <Stat label={t('snake.time')} value={formatTicks(play.state.ticks)} />
{:else if !play.watching}
  {#await bestRecords(key, 1)}
    <Stat label={t('snake.best')} value="–" />
  {:then [best]}
    <Stat label={t('snake.best')} value={formatNumber(Math.max(best?.score ?? 0, score))} />
  {:catch}
    <Stat label={t('snake.best')} value="–" />
  {/await}
{/if}
