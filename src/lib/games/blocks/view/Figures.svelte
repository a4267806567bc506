<script lang="ts">
  import { TICKS_PER_SECOND } from '$lib/core/rules';
  import { formatNumber, formatTicks } from '$lib/platform/format';
  import type { Play } from '$lib/play/play';
  import Stat from '$lib/ui/Stat.svelte';
  import { GOALS } from '../rules/modes';
  import type { Blocks } from '../rules/state';
  import { t } from './words';

  let { play }: { play: Play<Blocks> } = $props();

  const goal = $derived(GOALS[play.run.options.mode]);
  // Time left rounds up, so that 0:00 shows only when it is over.
  const clock = $derived(
    goal.ticks ? goal.ticks - play.state.ticks + TICKS_PER_SECOND - 1 : play.state.ticks,
  );
</script>

<div class="score"><Stat label={t.score} value={formatNumber(play.state.score)} /></div>
<div><Stat label={t.level} value={play.state.level} /></div>
<div class="long">
  <Stat
    label={t.lines}
    value={goal.lines ? `${play.state.lines}/${goal.lines}` : play.state.lines}
  />
</div>
<div class="long"><Stat label={goal.ticks ? t.timeLeft : t.time} value={formatTicks(clock)} /></div>

<style>
  /* Fixed shares of the bar, so that a growing number moves nothing else. */
  div {
    flex: 2 1 0;
    min-width: 0;
  }

  /* Four figures, one of them in the millions, must fit the narrowest phone. */
  @media (max-width: 480px) {
    div {
      --stat-size: min(1.2rem, 5vw);
    }

    div :global(dt) {
      font-size: min(0.72rem, 3.4vw);
    }
  }

  .long {
    flex-grow: 3;
  }

  .score {
    flex-grow: 5;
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
