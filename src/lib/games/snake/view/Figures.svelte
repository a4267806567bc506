<script lang="ts">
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
  import { t } from './words';

  let { play }: { play: Play<SnakeTypes> } = $props();

  const score = $derived(scoreOf(play.state));
  let best = $state(0);

  $effect(() => {
    bestRecords(tableKey('snake', table(play.run.options)), 1).then(
      ([record]) => (best = record?.score ?? 0),
      // Without storage, the run's own score is the best there is.
      () => {},
    );
  });
</script>

<Stat label={t.score} value={formatNumber(score)} />
<Stat label={t.length} value={fullLength(play.state.snake)} />
<Stat label={t.needed} value={foodNeeded(play.state)} />
{#if play.run.options.mode === 'maze'}
  <Stat label={t.time} value={formatTicks(play.state.ticks)} />
{:else if !play.watching}
  <Stat label={t.best} value={formatNumber(Math.max(best, score))} />
{/if}
