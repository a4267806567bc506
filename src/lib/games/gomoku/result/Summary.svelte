<script lang="ts">
  import { t } from '$lib/i18n';
  import type { SummaryProps } from '$lib/shell/contract/game';
  import { UNDO } from '$lib/ui/icons';
  import Stat from '$lib/ui/Stat.svelte';
  import { POINTS, type GomokuTypes } from '../rules';
  import { opposite } from '../rules/board';
  import { emptyTranscript } from '../rules/game';
  import { describeEnding } from '../commentary';
  import { openReview } from '../review/studied-game';
  import { GRAPH, SWAP } from '../parts/icons';
  import { canTakeBack, takeBack } from '../live/take-back';
  import Tool from '../parts/Tool.svelte';

  let { play, start }: SummaryProps<GomokuTypes> = $props();

  function rematch(): void {
    const { size, rule, computer } = play.state;
    const swapped = computer && { ...computer, colour: opposite(computer.colour) };
    const options = { ...emptyTranscript(size, rule), computer: swapped };
    void start({ options, names: play.run.names.toReversed() });
  }
</script>

<p class="muted">
  {describeEnding(play.state)}
  {#if play.state.computer && play.outcome?.result === 'won'}{t('gomoku.scoring', {
      win: POINTS.win,
      perStone: POINTS.perStone,
    })}{/if}
  {#if play.state.computer && play.run.origin === 'fresh' && play.outcome?.aided}
    {t('gomoku.aidedRanksLast')}
  {/if}
</p>
<div class="row">
  <Stat label={t('gomoku.moves')} value={play.state.moves.length} />
  <Stat label={t('gomoku.hints')} value={play.state.hints} />
  <Stat label={t('gomoku.undos')} value={play.state.undos} />
</div>
<div class="row">
  <Tool label={t('gomoku.review')} icon={GRAPH} onclick={() => openReview(play)} />
  <Tool
    label={t('gomoku.undo')}
    icon={UNDO}
    enabled={canTakeBack(play.state)}
    onclick={() => takeBack(play, start)}
  />
  <Tool label={t('gomoku.swap')} icon={SWAP} onclick={rematch} />
</div>
