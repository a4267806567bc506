<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatNumber, formatTicks } from '$lib/i18n/format';
  import type { Play } from '$lib/shell/contract/play';
  import Stat from '$lib/ui/Stat.svelte';
  import { KEY_ART, type Art } from '../board/art';
  import Badge from '../board/Badge.svelte';
  import { chosenFruit } from '../preferences/preferences';
  import { fieldOf, type SnakeTypes } from '../rules';
  import { cellsWith, KEY } from '../rules/board';
  import { table } from '../rules/options';
  import { fullLength } from '../rules/snake';
  import type { State } from '../rules/state';
  import { applesEaten } from '../words';

  let { play }: { play: Play<SnakeTypes> } = $props();

  const field = (): State => fieldOf(play.state);
  const board = $derived(field().board);
  const keys = $derived(cellsWith(board, KEY).length);
  const isScored = $derived(table(play.run.options).by === 'score');
</script>

{#snippet counter(label: string, art: Art, count: string)}
  <dl class="display">
    <dt class="visually-hidden">{label}</dt>
    <dd><Badge {art} />{count}</dd>
  </dl>
{/snippet}

{@render counter(t('snake.eaten'), chosenFruit(), applesEaten(field()))}
{#if keys > 0}
  {@render counter(t('snake.keys'), KEY_ART, `${keys - field().things.keys.length}/${keys}`)}
{/if}
{#if isScored}
  <Stat label={t('snake.score')} value={formatNumber(field().score)} />
  <Stat label={t('snake.length')} value={fullLength(field().snakes[0])} />
{/if}
<Stat label={t('snake.time')} value={formatTicks(field().ticks)} />

<style>
  dd {
    display: flex;
    align-items: center;
    gap: 2px;
    font-size: calc(1.15 * var(--stat-size, 1.2rem));
    font-variant-numeric: tabular-nums;
  }

  dd :global(svg) {
    font-size: 1.3em;
  }
</style>
