<!-- @component A study on the board. The engine works on it for as long as it is in view. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { t } from '$lib/i18n';
  import { playStone } from '../audio/sounds';
  import { describeIllegal } from '../commentary';
  import BoardInput from '../input/BoardInput.svelte';
  import { GRAPH } from '../parts/icons';
  import Layout from '../parts/Layout.svelte';
  import Message from '../parts/Message.svelte';
  import type { Point } from '../rules/board';
  import { toMove } from '../rules/game';
  import { pointName } from '../rules/notation';
  import { Coach } from '../study/coach.svelte';
  import type { ReviewDialog } from '../study/opener.svelte';
  import { remarkOn } from '../study/remarks';
  import type { Study } from '../study/study.svelte';
  import { resultOf } from '../tree/result';
  import Annotations from './Annotations.svelte';
  import IconButton from './IconButton.svelte';
  import { ENGINE, TREE } from './icons';
  import Lines from './Lines.svelte';
  import Mistakes from './Mistakes.svelte';
  import Steps from './Steps.svelte';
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

  /** Both are forgotten whenever the position changes. */
  let aim: Point | null = $derived(study.game && null);
  let complaint = $derived(study.game && '');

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

<Layout {top}>
  {#snippet board(room)}
    <BoardInput
      {...room}
      state={study.game}
      playable={!study.game.ending}
      numberedFrom={study.inVariation ? study.stepInGame : 0}
      onpoint={place}
      bind:aim
    >
      {#snippet overlay()}<Annotations {study} lines={coach.lines} />{/snippet}
    </BoardInput>
  {/snippet}

  {#snippet bottom()}
    <Message text={prompt || remarkOn(study, coach)} urgent={aim === null && complaint !== ''} />
    {#if study.node.comment}
      <button class="comment" title={t('gomoku.study.comment')} onclick={() => show('comment')}>
        <span>{study.node.comment}</span>
      </button>
    {/if}
    <div class={['panel', { shown: panel === 'lines' }]}><Lines {study} {coach} /></div>
    <div class={['panel tall', { shown: panel === 'variations' }]}>
      <Variations {study} {coach} oncomment={() => show('comment')} />
    </div>
    <div class={['panel', { shown: panel === 'mistakes' }]}>
      <Mistakes {study} {coach} onplayon={() => show('playOn')} />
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

  .comment {
    flex: none;
    min-height: var(--touch);
    padding: 2px 10px;
    border: 0;
    border-left: 3px solid var(--accent);
    border-radius: 6px;
    background: var(--surface);
    font-size: min(0.85rem, 4.4cqmin);
    line-height: 1.3;
    text-align: start;
    cursor: pointer;
  }

  .comment span {
    display: block;
    max-height: calc(var(--comment-lines, 2) * 1.3em);
    overflow: hidden;
    overflow-wrap: anywhere;
    white-space: pre-line;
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

    .comment {
      --comment-lines: 4;
      padding-block: 6px;
    }

    .tabs {
      display: none;
    }
  }
</style>
