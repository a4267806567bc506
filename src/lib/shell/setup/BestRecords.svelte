<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatNumber, formatTicks } from '$lib/i18n/format';
  import type { RunRecord } from '$lib/records/record';
  import { shownName } from '../names/names';

  let { records }: { records: RunRecord[] } = $props();
</script>

{#if records.length > 0}
  <ol>
    {#each records as { id, names, table, score, ticks, penalty }, index (id)}
      <li>
        <span class="muted">{index + 1}</span>
        <bdi>{shownName(names[0])}</bdi>
        <b>{table.by === 'time' ? formatTicks(ticks + penalty, true) : formatNumber(score)}</b>
      </li>
    {/each}
  </ol>
{:else}
  <p class="muted">{t('run.noRecords')}</p>
{/if}

<style>
  ol {
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    gap: 12px;
    padding: 3px 0;
    font-variant-numeric: tabular-nums;
  }

  bdi {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  li:first-child b {
    color: var(--accent);
  }
</style>
