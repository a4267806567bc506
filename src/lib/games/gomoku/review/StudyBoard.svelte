<!-- @component A study on the board. The engine works on it for as long as it is in view. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { t } from '$lib/i18n';
  import FullScreen from '$lib/ui/FullScreen.svelte';
  import { playStone } from '../audio/sounds';
  import { describeIllegal } from '../commentary';
  import type { Line } from '../engine/coach/advice';
  import BoardInput from '../input/BoardInput.svelte';
  import { GRAPH } from '../parts/icons';
  import Layout from '../parts/Layout.svelte';
  import Message from '../parts/Message.svelte';
  import type { Point } from '../rules/board';
  import { gameAfter, toMove } from '../rules/game';
  import { pointName } from '../rules/notation';
  import { Coach } from '../study/coach.svelte';
  import type { ReviewDialog } from '../study/opener.svelte';
  import { remarkOn } from '../study/remarks';
  import type { Study } from '../study/study.svelte';
  import { resultOf } from '../tree/result';
  import Annotations from './Annotations.svelte';
  import IconButton from './IconButton.svelte';
  import { COMMENT, ENGINE, TREE } from './icons';
  import Lines from './Lines.svelte';
  import Mistakes from './Mistakes.svelte';
  import SecondTry from './SecondTry.svelte';
  import Steps from './Steps.svelte';
  import Threat from './Threat.svelte';
  import Variations from './Variations.svelte';

  const PANELS = [
    { name: 'mistakes', icon: GRAPH },
    { name: 'lines', icon: ENGINE },
    { name: 'variations', icon: TREE },
  ] as const;

  interface Props {
    study: Study;
    show: (dialog: ReviewDialog) => void;
    top: Snippet;
  }

  let { study, show, top }: Props = $props();

  let visibilityState = $state(document.visibilityState);
  const coach = untrack(() => new Coach(study, () => visibilityState === 'visible'));
  /** Where there is room for only one. */
  let panel: (typeof PANELS)[number]['name'] = $state(
    untrack(() => (resultOf(study.tree) ? 'mistakes' : 'lines')),
  );

  /** These are forgotten whenever the position changes. */
  let aim: Point | null = $derived(study.game && null);
  let complaint = $derived(study.game && '');
  let pointedAt = $derived<Line | null>(study.game && null);

  const marked = $derived(
    coach.review && coach.fault && { review: coach.review, fault: coach.fault },
  );
  let retried: typeof marked = $state.raw(null);
  let resumed = $state(false);

  /** A line under the mouse is played out on the board. A drawn threat has numbers of its own. */
  const shown = $derived(
    pointedAt
      ? {
          state: gameAfter({ ...study.game, moves: [...study.game.moves, ...pointedAt.moves] }),
          numberedFrom: study.step,
        }
      : {
          state: study.game,
          numberedFrom: marked ? null : study.inVariation ? study.stepInGame : 0,
        },
  );

  const prompt = $derived(
    aim === null ? complaint : t('gomoku.tapAgain', { point: pointName(study.game.size, aim) }),
  );

  function place(point: Point): void {
    const colour = toMove(study.game);
    const illegal = study.play(point);
    if (illegal) complaint = describeIllegal(study.game, point, illegal);
    else playStone(colour);
  }
</script>

<svelte:document bind:visibilityState />

{#if retried}
  <SecondTry {study} {coach} {...retried} onclose={() => ([retried, resumed] = [null, true])} />
{:else}
  <FullScreen title={t('gomoku.review')}>
    <Layout {top}>
      {#snippet board(room)}
        <BoardInput {...room} {...shown} playable={!study.game.ending} onpoint={place} bind:aim>
          {#snippet overlay()}
            {#if !pointedAt}
              {#if marked}<Threat game={study.game} {...marked} />{/if}
              <Annotations {study} lines={marked ? [] : coach.lines} />
            {/if}
          {/snippet}
        </BoardInput>
      {/snippet}

      {#snippet bottom()}
        <div class="say">
          <Message
            text={prompt || remarkOn(study, coach)}
            quote={study.node.comment}
            urgent={aim === null && complaint !== ''}
          />
          <IconButton
            label={t('gomoku.study.comment')}
            icon={COMMENT}
            onclick={() => show('comment')}
          />
        </div>
        <div class={['panel', { shown: panel === 'lines' }]}>
          <Lines {study} {coach} onpoint={(line) => (pointedAt = line)} />
        </div>
        <div class={['panel tall', { shown: panel === 'variations' }]}>
          <Variations {study} {coach} />
        </div>
        <div class={['panel', { shown: panel === 'mistakes' }]}>
          <Mistakes
            {study}
            {coach}
            {resumed}
            onplayon={() => show('playOn')}
            onretry={() => (retried = marked)}
          />
        </div>
        <div class="controls">
          <Steps {study} />
          <div class="tabs">
            {#each PANELS as { name, icon } (name)}
              <IconButton
                label={t(`gomoku.study.panels.${name}`)}
                {icon}
                pressed={panel === name}
                onclick={() => (panel = name)}
              />
            {/each}
          </div>
        </div>
      {/snippet}
    </Layout>
  </FullScreen>
{/if}

<style>
  .panel {
    display: none;
    flex: 1 1 0;
    min-height: calc(2 * var(--touch) + 12px);
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .shown {
    display: grid;
  }

  .say {
    --message-height: 3.8em;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 6px;
  }

  .controls,
  .tabs {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
  }

  .controls {
    column-gap: 10px;
  }

  @container room (aspect-ratio > 1.2) and (min-height: 680px) {
    .panel {
      display: grid;
      flex: none;
    }

    .tall {
      flex: 1 1 0;
    }

    .say {
      --message-height: 5em;
    }

    .tabs {
      display: none;
    }
  }
</style>
