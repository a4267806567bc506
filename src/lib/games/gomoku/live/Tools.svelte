<!-- @component The buttons beside a live board, and their keys. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { isShortcut, keyOf } from '$lib/platform/input';
  import type { Start } from '$lib/shell/contract/game';
  import type { Play } from '$lib/shell/contract/play';
  import { FLAG, HINT, SHARE, UNDO } from '$lib/ui/icons';
  import { confirm } from '$lib/ui/overlays/question.svelte';
  import { mayPass, resigner, type GomokuTypes } from '../rules';
  import type { Adviser } from './adviser.svelte';
  import { gameOfRun, openReview } from '../study/hand-over';
  import { GRAPH, SKIP } from '../parts/icons';
  import { namesInPlay } from '../names';
  import { showNumbers } from '../settings';
  import { canTakeBack, takeBack } from './take-back';
  import Tool from '../parts/Tool.svelte';

  let {
    play,
    start,
    adviser,
  }: { play: Play<GomokuTypes>; start: Start<GomokuTypes>; adviser: Adviser } = $props();
  let exporting = $state(false);

  const over = $derived(play.phase.is === 'over');
  const myTurn = $derived(play.phase.is === 'playing' && !adviser.computersTurn);
  const canHint = $derived(myTurn && play.state.hint === null && !play.state.swap2);

  async function resign(): Promise<void> {
    const name = play.state.computer ? null : namesInPlay(play)[resigner(play.state)];
    if (await (name ? confirm('gomoku.resigningFor', { name }) : confirm('gomoku.resigning')))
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
  {#if play.state.rule !== 'freestyle'}
    <Tool
      label={t('gomoku.pass')}
      icon={SKIP}
      enabled={myTurn && mayPass(play.state)}
      onclick={() => play.act({ type: 'pass' })}
    />
  {/if}
  <Tool
    label={over ? t('gomoku.review') : t('gomoku.resign')}
    icon={over ? GRAPH : FLAG}
    onclick={() => (over ? openReview(play) : resign())}
  />
  <Tool label={t('gomoku.export')} icon={SHARE} onclick={() => (exporting = true)} />
</div>

{#if exporting}
  <!-- The file formats stay off the way to a first move. -->
  {#await import('../review/dialogs/ExportRun.svelte') then { default: ExportRun }}
    <ExportRun game={gameOfRun(play)} onclose={() => (exporting = false)} />
  {/await}
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
</style>
