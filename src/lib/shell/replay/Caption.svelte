<!-- @component Whose run is being replayed and, once it is over, the figures that its record holds. -->
<script lang="ts">
  import type { Outcome, Table } from '$lib/core/rules';
  import { t } from '$lib/i18n';
  import { formatNumber, formatTicks } from '$lib/i18n/format';

  let { title, by, outcome }: { title: string; by: Table['by']; outcome: Outcome | null } =
    $props();

  function figures({ score, ticks, penalty }: Outcome): string {
    return [
      by !== 'tally' && `${t('run.score')} ${formatNumber(score)}`,
      `${t('run.time')} ${formatTicks(ticks + penalty, by === 'time')}`,
      penalty > 0 && t('replay.penalty', { time: formatTicks(penalty) }),
    ]
      .filter(Boolean)
      .join(' · ');
  }
</script>

<p class={outcome ? 'display' : 'muted'} role="status">{outcome ? figures(outcome) : title}</p>

<style>
  /* One line, whatever it says, so that the board keeps its size. */
  p {
    height: 1.3em;
    margin-bottom: -6px;
    padding-inline: 8px;
    overflow: hidden;
    font-size: min(0.95rem, 3.7vw);
    line-height: 1.3;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .display {
    color: var(--accent);
  }
</style>
