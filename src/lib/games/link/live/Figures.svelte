<!-- @component The status bar's figures: the score or the goal, the clock, and the pairs left. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatNumber, formatTicks } from '$lib/i18n/format';
  import Stat from '$lib/ui/Stat.svelte';
  import { countPairs } from '../rules/board';
  import { cellsWith } from '../rules/mechanics/mechanic';
  import { penaltyOf } from '../rules/penalty';
  import { total, wholeSeconds } from '../rules/score';
  import { isTimed, isUrgent, type State } from '../rules/state';

  let { state, withPairs }: { state: State; withPairs: boolean } = $props();

  const { goal, rankedBy } = $derived(state.terms);
</script>

<div class="figures">
  {#if goal.kind === 'free'}
    <Stat label={t('link.journey.chicks')} value={cellsWith(state.board, 'chick').length} />
  {:else if goal.kind === 'chain'}
    {const met = $derived(state.longestChain >= goal.length)}
    <div class={{ met }}>
      <Stat
        label={t('link.chain')}
        value={met ? `${goal.length} ✓` : `${state.chain?.length ?? 0}/${goal.length}`}
      />
    </div>
  {:else if state.options.mode !== 'journey'}
    <Stat label={t('link.score')} value={formatNumber(total(state.points))} />
  {/if}
  {#if isTimed(state.terms)}
    <div class={{ urgent: isUrgent(state) }}>
      <Stat label={t('link.seconds')} value={wholeSeconds(state.timeLeft)} />
    </div>
  {/if}
  {#if rankedBy === 'time'}
    <Stat label={t('link.time')} value={formatTicks(state.ticks + penaltyOf(state))} />
  {/if}
  {#if withPairs}<Stat label={t('link.pairs')} value={countPairs(state.board)} />{/if}
</div>

<style>
  .figures {
    display: flex;
    justify-content: space-between;
    gap: 6px;
  }

  .urgent {
    color: var(--danger);
  }

  .met {
    color: var(--good);
  }

  @media (orientation: landscape) and (max-height: 520px) {
    .figures {
      flex-direction: column;
      justify-content: space-evenly;
      height: 100%;
    }
  }
</style>
