<!-- @component A race's time at each ten lines, and how far that is ahead of the best run or behind it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$lib/i18n';
  import { formatTicks } from '$lib/i18n/format';
  import type { Play } from '$lib/shell/contract/play';
  import { goalOf } from '../rules/modes';
  import type { FieldTypes } from '../rules/state';
  import { LINES_A_SPLIT } from '../rules/technique';
  import { loadBestSplits } from './best-splits';
  import { splitGap } from './split-gap';

  /** `shown` is how many of the latest to list. */
  let { play, shown = Infinity }: { play: Play<FieldTypes>; shown?: number } = $props();
  let best: number[] = $state.raw([]);

  untrack(() => loadBestSplits(play)).then(
    (splits) => (best = splits),
    // A race can be run without a best to beat.
    () => {},
  );

  const count = $derived(play.state.technique.splits.length);
  const rows = $derived(
    untrack(() => play.state.technique.splits)
      .slice(0, count)
      .map((ticks, at) => ({
        lines: Math.min(LINES_A_SPLIT * (at + 1), goalOf(play.run.options).lines ?? Infinity),
        ticks,
        behind: ticks > best[at],
        gap: at < best.length ? splitGap(ticks, best[at]) : null,
      }))
      .slice(-shown),
  );
</script>

{#if rows.length > 0}
  <ol class="display" aria-label={t('blocks.splits')}>
    {#each rows as { lines, ticks, gap, behind } (lines)}
      <li>
        <span class="muted">{lines}</span>
        {formatTicks(ticks, true)}
        {#if gap !== null}
          <span class={behind ? 'behind' : 'ahead'}>{gap}</span>
        {/if}
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px 1.2em;
    margin: 0;
    padding: 0;
    font-variant-numeric: tabular-nums;
    list-style: none;
    white-space: nowrap;
  }

  .ahead {
    color: var(--good);
  }

  .behind {
    color: var(--danger);
  }
</style>
