<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Figures } from '$lib/records/queries/figures';
  import { opponentName } from './names';

  const RESULTS = ['won', 'lost', 'drawn'] as const;

  /** `heading` says what is counted, where that is not every run of a table. */
  let { rows, heading }: { rows: Figures['tally']; heading?: string } = $props();
</script>

<div>
  <table aria-label={heading ?? t('history.tally')}>
    <thead class="label">
      <tr>
        <th scope="col">{heading ?? t('run.name')}</th>
        {#each RESULTS as result (result)}<th scope="col">
            {t(`history.results.${result}`)}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as [player, results], row (row)}
        <tr>
          <th scope="row"><bdi>{opponentName(player)}</bdi></th>
          {#each RESULTS as result (result)}<td>{results[result]}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  /* Room for two players, so that the records below stay put when the figures come. */
  div {
    min-height: 6rem;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: min(1rem, 6.5vw);
    font-variant-numeric: tabular-nums;
    text-align: end;
  }

  th,
  td {
    padding: 4px 0;
    font-weight: 600;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  /* Three headings of one word each must leave room for a name, at any size of text. */
  thead {
    font-size: min(0.85rem, 3.7vw);
  }

  th + th {
    padding-inline-start: 8px;
  }

  th:first-child {
    width: 46%;
    text-align: start;
    overflow-wrap: anywhere;
  }
</style>
