<script lang="ts">
  import type { SummaryProps } from '$lib/play/game';
  import Icon from '$lib/ui/Icon.svelte';
  import { UNDO } from '$lib/ui/icons';
  import Stat from '$lib/ui/Stat.svelte';
  import { POINTS, type Gomoku } from '../rules';
  import { opposite } from '../rules/board';
  import { emptyTranscript } from '../rules/game';
  import { describeEnding } from './commentary';
  import { openReview } from './desk';
  import { GRAPH, SWAP } from './icons';
  import { canTakeBack, takeBack } from './take-back';
  import { t } from './words';

  let { play, start }: SummaryProps<Gomoku> = $props();

  function rematch(): void {
    const { size, rule, computer } = play.state;
    const swapped = computer && { ...computer, colour: opposite(computer.colour) };
    const options = { ...emptyTranscript(size, rule), computer: swapped };
    void start({ options, names: play.run.names.toReversed() }, { ask: false });
  }
</script>

<p class="muted">
  {describeEnding(play.state)}
  {#if play.state.computer && play.outcome?.result === 'won'}{t.scoring(
      POINTS.win,
      POINTS.perStone,
    )}{/if}
</p>
<div class="row">
  <Stat label={t.moves} value={play.state.moves.length} />
  <Stat label={t.hints} value={play.state.hints} />
  <Stat label={t.undos} value={play.state.undos} />
</div>
<div class="row">
  <button class="button" onclick={() => openReview(play)}><Icon path={GRAPH} />{t.review}</button>
  <button class="button" disabled={!canTakeBack(play.state)} onclick={() => takeBack(play, start)}>
    <Icon path={UNDO} />{t.undo}
  </button>
  <button class="button icon" aria-label={t.rematch} title={t.rematch} onclick={rematch}>
    <Icon path={SWAP} />
  </button>
</div>
