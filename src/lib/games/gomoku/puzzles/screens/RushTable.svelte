<!-- @component The best rushes, and the one just played wherever it ranks. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatDate } from '$lib/i18n/format';
  import type { RushResult } from '../rush';

  const ROWS = 5;

  let { results, latest }: { results: RushResult[]; latest?: number } = $props();
</script>

<table>
  <caption class="display">{t('gomoku.puzzles.bestRushes')}</caption>
  <thead>
    <tr class="label">
      <th>{t('gomoku.puzzles.rank')}</th>
      <th>{t('gomoku.puzzles.date')}</th>
      <th>{t('gomoku.puzzles.solved')}</th>
    </tr>
  </thead>
  <tbody>
    {#each results as { date, solved }, index (index)}
      {#if index < ROWS || date === latest}
        <tr aria-current={date === latest}>
          <td>{index + 1}</td>
          <td>{formatDate(date)}</td>
          <td class="display">{solved}</td>
        </tr>
      {/if}
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }

  caption,
  th,
  td {
    padding: 4px 8px;
    text-align: start;
  }

  tr > :last-child {
    text-align: end;
  }

  [aria-current='true'] {
    background: var(--accent-wash);
    font-weight: 800;
  }
</style>
