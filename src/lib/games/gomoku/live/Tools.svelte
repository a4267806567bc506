<!-- @component The buttons beside a live board, and their keys. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { isShortcut, keyOf } from '$lib/platform/input';
  import type { Start } from '$lib/shell/contract/game';
  import type { Play } from '$lib/shell/contract/play';
  import { FLAG, HINT, SHARE, UNDO } from '$lib/ui/icons';
  import { confirm } from '$lib/ui/overlays/question.svelte';
  import { firstPlayer, type GomokuTypes } from '../rules';
  import { toMove } from '../rules/game';
  import type { Adviser } from './adviser.svelte';
  import { openReview } from '../review/studied-game';
  import { GRAPH } from '../parts/icons';
  import { namesOf, playersOf } from '../names';
  import { showNumbers } from '../settings';
  import { canTakeBack, takeBack } from './take-back';
  import ExportDialog from '../parts/ExportDialog.svelte';
  import Tool from '../parts/Tool.svelte';

  let {
    play,
    start,
    adviser,
  }: { play: Play<GomokuTypes>; start: Start<GomokuTypes>; adviser: Adviser } = $props();
  let exporting = $state(false);

  const over = $derived(play.phase.is === 'over');
  const canHint = $derived(
    play.phase.is === 'playing' && !adviser.computersTurn && play.state.hint === null,
  );

  async function resign(): Promise<void> {
    const { state } = play;
    const colour = state.computer ? firstPlayer(state) : toMove(state);
    if (await confirm('gomoku.resigning', { colour: t(`gomoku.colours.${colour}`) }))
      play.act({ type: 'resign' });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.repeat || isShortcut(event)) return;
    const letter = keyOf(event);
    if (letter === 'u') takeBack(play, start);
    else if (letter === 'h' && canHint) adviser.askForHint();
    else if (letter === 'n') showNumbers.value = !showNumbers.value;
  }
</script>

<svelte:window {onkeydown} />

<div>
  <Tool
    label={t('gomoku.undo')}
    icon={UNDO}
    shortcut="U"
    enabled={canTakeBack(play.state)}
    onclick={() => takeBack(play, start)}
  />
  <Tool
    label={t('gomoku.hint')}
    icon={HINT}
    shortcut="H"
    enabled={canHint}
    onclick={() => adviser.askForHint()}
  />
  <Tool
    label={over ? t('gomoku.review') : t('gomoku.resign')}
    icon={over ? GRAPH : FLAG}
    onclick={() => (over ? openReview(play) : resign())}
  />
  <Tool label={t('gomoku.export')} icon={SHARE} onclick={() => (exporting = true)} />
</div>

{#if exporting}
  <ExportDialog
    game={structuredClone(play.state)}
    names={namesOf(playersOf(play.run))}
    onclose={() => (exporting = false)}
  />
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
</style>
