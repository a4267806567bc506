<script lang="ts">
  import { TICKS_PER_SECOND } from '$lib/core/rules';
  import { t } from '$lib/i18n';
  import { formatNumber, formatTicks } from '$lib/i18n/format';
  import type { Play } from '$lib/shell/contract/play';
  import Stat from '$lib/ui/Stat.svelte';
  import { GOALS } from '../rules/modes';
  import type { BlocksTypes } from '../rules/state';

  let { play }: { play: Play<BlocksTypes> } = $props();

  const goal = $derived(GOALS[play.run.options.mode]);
  // The state changes on every tick. Deriving each figure spares the page until that figure does.
  const score = $derived(play.state.score);
  const level = $derived(play.state.level);
  const lines = $derived(play.state.lines);
  const ticks = $derived(play.state.ticks);
  const race = $derived(Boolean(goal.lines));
  // Time left rounds up, so that 0:00 shows only when it is over.
  const clock = $derived(
    formatTicks(goal.ticks ? goal.ticks - ticks + TICKS_PER_SECOND - 1 : ticks, race),
  );
</script>

<div class={['score', { race }]}>
  <Stat label={t('blocks.score')} value={formatNumber(score)} />
</div>
<div><Stat label={t('blocks.level')} value={level} /></div>
<div class="long">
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

  /* A Sprint's score stays small, and its clock shows hundredths. */
  .race {
    flex-grow: 4;
  }

  @media (orientation: landscape) and (max-height: 520px) {
    div,
    .long,
    .score {
      flex: none;
      width: 6rem;
    }
  }
</style>
