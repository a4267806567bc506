<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatNumber, formatTicks } from '$lib/i18n/format';
  import type { SummaryProps } from '$lib/shell/contract/game';
  import Stat from '$lib/ui/Stat.svelte';
  import { CLEAR_KINDS } from '../rules/scoring';
  import { piecesPerSecond, type BlocksTypes } from '../rules/state';

  let { play }: SummaryProps<BlocksTypes> = $props();

  const { counts, lines, level, score, ticks, ending } = $derived(play.state);
</script>

<div class="figures">
  <!-- The dialog leads with the time of a finished Sprint, and with the score of anything else. -->
  {#if ending === 'lines'}
    <Stat label={t('blocks.score')} value={formatNumber(score)} />
  {:else}
    <Stat label={t('blocks.time')} value={formatTicks(ticks)} />
  {/if}
  <Stat label={t('blocks.lines')} value={lines} />
  <Stat label={t('blocks.level')} value={level} />
  <Stat label={t('blocks.summary.counts.pieces')} value={counts.pieces} />
  <Stat label={t('blocks.summary.pace')} value={piecesPerSecond(play.state).toFixed(2)} />
</div>
<dl>
  {#each [...CLEAR_KINDS, 'perfectClears', 'bestCombo'] as const as kind (kind)}
    <div class={{ muted: counts[kind] === 0 }}>
      <dt>{t(`blocks.summary.counts.${kind}`)}</dt>
      <dd>{counts[kind]}</dd>
    </div>
  {/each}
</dl>

<style>
  .figures {
    --stat-size: 1.05rem;
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 8px;
  }

  dl {
    display: grid;
    grid-auto-flow: column;
    grid-template: repeat(4, auto) / 2fr 3fr;
    column-gap: 24px;
    padding-top: 8px;
    border-top: 1px solid var(--line);
    font-size: 0.85rem;
  }

  @media (max-width: 18em) {
    dl {
      display: block;
    }
  }

  dl div {
    display: flex;
    justify-content: space-between;
  }

  dd {
    font-weight: 700;
  }
</style>
