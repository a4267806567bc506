<!-- @component One game under review. It analyses the game for as long as it is on screen. -->
<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { t } from '$lib/i18n';
  import type { Start } from '$lib/shell/contract/game';
  import { notify } from '$lib/ui/overlays/notices.svelte';
  import type { GomokuTypes } from '../rules';
  import type { Point } from '../rules/board';
  import { colourOfMove } from '../rules/game';
  import { pointName } from '../rules/notation';
  import { EngineClient } from '../bot/client';
  import { describeIllegal } from '../commentary';
  import type { StudiedGame } from './studied-game';
  import BoardInput from '../input/BoardInput.svelte';
  import Layout from '../parts/Layout.svelte';
  import Message from '../parts/Message.svelte';
  import MoveList from '../parts/MoveList.svelte';
  import { positionOf } from '../engine/position';
  import { playStone } from '../audio/sounds';
  import Graph from './Graph.svelte';
  import PlayOnDialog from './PlayOnDialog.svelte';
  import { FAULT_SIGNS, remarkOn } from './remarks';
  import Steps from './Steps.svelte';
  import { Study } from './study.svelte';

  let { studied, start, top }: { studied: StudiedGame; start: Start<GomokuTypes>; top: Snippet } =
    $props();

  const study = untrack(() => new Study(studied.transcript));
  const engine = new EngineClient();
  const leaving = new AbortController();
  let playingOn = $state(false);

  /** Both are forgotten whenever the position changes. */
  let aim: Point | null = $derived(study.game && null);
  let complaint = $derived(study.game && '');

  const suggested = $derived(
    (study.variation ? study.line.at(study.step) : study.fault?.betterLine[0]) ?? null,
  );
  const prompt = $derived(
    aim === null ? complaint : t('gomoku.tapAgain', { point: pointName(study.game.size, aim) }),
  );

  async function analyse(): Promise<void> {
    const { moves } = study.transcript;
    const done = study.reviews.length;
    const position = positionOf({ ...study.transcript, moves: moves.slice(0, done) });
    try {
      for await (const review of engine.review(position, moves.slice(done), leaving.signal)) {
        study.reviews = [...study.reviews, review];
      }
    } catch {
      if (!leaving.signal.aborted)
        notify(t('gomoku.study.analysisLost'), { label: t('gomoku.retry'), run: analyse });
    }
  }

  function place(point: Point): void {
    const illegal = study.play(point);
    if (illegal) complaint = describeIllegal(study.game, point, illegal);
    else playStone(colourOfMove(study.game, study.step - 1));
  }

  onMount(() => {
    void analyse();
    return () => {
      leaving.abort();
      engine.dispose();
    };
  });
</script>

<Layout {top}>
  {#snippet board(room)}
    <BoardInput
      {...room}
      state={study.game}
      playable={!study.game.ending}
      numberedFrom={study.variation?.from ?? 0}
      {suggested}
      onpoint={place}
      bind:aim
    />
  {/snippet}

  {#snippet bottom()}
    <MoveList
      game={study.transcript}
      step={study.stepInGame}
      onstep={(step) => study.goInGame(step)}
    >
      {#snippet sign(index)}
        {const fault = $derived(study.reviews.at(index)?.fault)}
        {#if fault}
          <b
            class="problem"
            role="img"
            aria-label={t(`gomoku.study.faultNames.${fault.kind}`)}
            title={t(`gomoku.study.faultNames.${fault.kind}`)}
          >
            {FAULT_SIGNS[fault.kind]}
          </b>
        {/if}
      {/snippet}
    </MoveList>
    <Graph {study} />
    <Message text={prompt || remarkOn(study)} urgent={aim === null && complaint !== ''} />
    <Steps {study} onplayon={() => (playingOn = true)} />
  {/snippet}
</Layout>

{#if playingOn}
  <PlayOnDialog
    game={study.game}
    origin={studied.origin}
    {start}
    onclose={() => (playingOn = false)}
  />
{/if}
