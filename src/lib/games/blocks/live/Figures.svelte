<script lang="ts">
  import { TICKS_PER_SECOND } from '$lib/core/rules';
  import { t } from '$lib/i18n';
  import { formatNumber, formatTicks } from '$lib/i18n/format';
  import type { Play } from '$lib/shell/contract/play';
  import Stat from '$lib/ui/Stat.svelte';
  import { goalOf, isRace, isTraining } from '../rules/modes';
  import { piecesPerSecond, type FieldTypes } from '../rules/state';
  import { linesDone } from '../rules/variants';

  let { play }: { play: Play<FieldTypes> } = $props();

  const goal = $derived(goalOf(play.run.options));
  // The state changes on every tick. Deriving each figure spares the page until that figure does.
  const score = $derived(play.state.score);
  const level = $derived(play.state.level);
  const lines = $derived(linesDone(play.state));
  const ticks = $derived(play.state.ticks);
  const race = $derived(isRace(play.run.options));
  const faults = $derived(play.state.technique.faults);
  const pace = $derived(piecesPerSecond(play.state).toFixed(2));
  // Time left rounds up, so that 0:00 shows only when it is over.
  const clock = $derived(
    formatTicks(goal.ticks ? goal.ticks - ticks + TICKS_PER_SECOND - 1 : ticks, race),
  );
</script>

{#if isTraining(play.run.options)}
  <div><Stat label={t('blocks.paceShort')} value={pace} /></div>
  <div><Stat label={t('blocks.faults')} value={faults} /></div>
{:else}
  <div class="score"><Stat label={t('blocks.score')} value={formatNumber(score)} /></div>
  <div class="level"><Stat label={t('blocks.level')} value={level} /></div>
{/if}
<div class={['long', { goal: goal.lines }]}>
  <Stat label={t('blocks.lines')} value={goal.lines ? `${lines}/${goal.lines}` : lines} />
</div>
<div class={['long', { race }]}>
  <Stat label={goal.ticks ? t('blocks.timeLeft') : t('blocks.time')} value={clock} />
</div>

<style>
  /* Fixed shares of the bar, so that a growing number moves nothing else. */
  div {
    flex: 2.6 1 0;
    min-width: 0;
  }

  /* Four figures, one of them in the millions, must fit the narrowest phone. */
  @media (max-width: 480px) {
    div {
      --stat-size: min(1.2rem, 5vw);
      --stat-label-size: min(0.72rem, 3.4vw);
    }
  }

  .long {
    flex-grow: 2.9;
  }

  .score {
    flex-grow: 4.6;
  }

  .level {
    flex-grow: 2.1;
  }

  /* Lines out of a goal, and a clock that shows hundredths. */
  .goal,
  .race {
    flex-grow: 4;
  }

  @media (orientation: landscape) and (max-height: 520px) {
    div,
    .long,
    .level,
    .score {
      flex: none;
      width: 6rem;
    }
  }
</style>
