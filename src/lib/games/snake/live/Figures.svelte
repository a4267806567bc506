<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatNumber, formatTicks } from '$lib/i18n/format';
  import type { Play } from '$lib/shell/contract/play';
  import Stat from '$lib/ui/Stat.svelte';
  import { foodNeeded } from '../rules/food';
  import { scoreOf } from '../rules/move';
  import { fullLength } from '../rules/snake';
  import type { SnakeTypes } from '../rules/state';

  let { play }: { play: Play<SnakeTypes> } = $props();
</script>

<Stat label={t('snake.score')} value={formatNumber(scoreOf(play.state))} />
<Stat label={t('snake.length')} value={fullLength(play.state.snake)} />
{#if play.run.options.mode === 'maze'}
  <Stat label={t('snake.needed')} value={foodNeeded(play.state)} />
{/if}
<Stat label={t('snake.time')} value={formatTicks(play.state.ticks)} />
