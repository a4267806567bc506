<!-- @component An attempt on the board, with what is said of it and its buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$lib/i18n';
  import { isShortcut, keyOf } from '$lib/platform/input';
  import BackLink from '$lib/ui/BackLink.svelte';
  import FullScreen from '$lib/ui/FullScreen.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { BACK, CLOSE, FLAG, FORWARD, HINT, TICK, UNDO } from '$lib/ui/icons';
  import Stone from '../board/Stone.svelte';
  import { describeIllegal, describeLastMove, describeStones } from '../commentary';
  import BoardInput from '../input/BoardInput.svelte';
  import Layout from '../parts/Layout.svelte';
  import Message from '../parts/Message.svelte';
  import Tool from '../parts/Tool.svelte';
  import { TREE } from '../review/icons';
  import type { Point } from '../rules/board';
  import { pointName } from '../rules/notation';
  import type { Attempt } from './attempt.svelte';
  import { sprungTrap, trapsFor } from './exercise';
  import Rings from './Rings.svelte';
  import { describeAttempt } from './words';

  interface Props {
    attempt: Attempt;
    title: string;
    /** Under the title. */
    detail: string;
    /** A page, or what closes the exercise where it stands in for another screen. */
    backTo: string | (() => void);
    task: string;
    praise: string;
    /** Where the attempt leads, once it may be left. */
    next?: { label: string; run(): unknown };
    /** At the end of the header. */
    figures?: Snippet;
    /** In place of the buttons, where no help is allowed. */
    unaided?: Snippet;
    /** Above the buttons, where the window has room. */
    extra?: Snippet;
    /** Offered in place of the hint, once the answer is known. */
    onanalyse?: () => void;
  }

  let {
    attempt,
    title,
    detail,
    backTo,
    task,
    praise,
    next,
    figures,
    unaided,
    extra,
    onanalyse,
  }: Props = $props();

  const id = $props.id();
  const { game, phase, hint, exercise } = $derived(attempt);
  /** These are forgotten whenever anything happens. */
  let aim: Point | null = $derived(phase && null);
  let complaint = $derived(phase && '');

  const myTurn = $derived(phase.is === 'turn');
  const failed = $derived('from' in phase);
  const solved = $derived(phase.is === 'solved');
  const showsSolution = $derived(phase.is === 'showing' || phase.is === 'shown');
  const finished = $derived(solved || phase.is === 'shown');
  const canRetry = $derived(game.moves.length > 0 && phase.is !== 'waiting');
  const traps = $derived(
    exercise.first === 'white' &&
      (exercise.showsForbidden || hint || sprungTrap(game) !== undefined)
      ? trapsFor(game)
      : [],
  );
  const text = $derived(
    aim === null
      ? complaint || describeAttempt(attempt, task, praise)
      : t('gomoku.tapAgain', { point: pointName(game.size, aim) }),
  );

  async function place(point: Point): Promise<void> {
    const illegal = await attempt.play(point);
    if (illegal) complaint = describeIllegal(game, point, illegal);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.repeat || event.defaultPrevented || isShortcut(event)) return;
    const letter = unaided ? null : keyOf(event);
    if (event.key === 'Escape' && typeof backTo !== 'string') {
      // Or the browser would use the same press to close a question that this opens.
      event.preventDefault();
      backTo();
    } else if (letter === 'h') void attempt.askForHint();
    else if (letter === 'u' && canRetry) attempt.retry();
    else if (letter === 'n') next?.run();
  }
</script>

<svelte:window {onkeydown} />

<FullScreen {title}>
  <Layout>
    {#snippet top()}
      <header>
        {#if typeof backTo === 'string'}
          <BackLink to={backTo} />
        {:else}
          <button class="button quiet icon" aria-label={t('app.back')} onclick={backTo}>
            <Icon path={BACK} />
          </button>
        {/if}
        <div class="title">
          <span class="display">{title}</span>
          <small class="muted">{detail}</small>
        </div>
        {@render figures?.()}
      </header>
    {/snippet}

    {#snippet board(room)}
      <BoardInput
        {...room}
        state={game}
        playable={myTurn}
        takesKeys
        describedBy="{id}-say {id}-stones"
        suggested={hint?.showsPoint ? hint.point : null}
        crossed={traps.length > 0 ? traps : undefined}
        numberedFrom={'from' in phase ? phase.from : solved || showsSolution ? 0 : null}
        onpoint={place}
        bind:aim
      >
        {#snippet overlay()}<Rings size={game.size} points={hint?.idea.stones ?? []} />{/snippet}
      </BoardInput>
    {/snippet}

    {#snippet bottom()}
      <p class="visually-hidden" id="{id}-stones">{describeStones(game)}</p>
      <div id="{id}-say" class={['say', { solved, failed }]}>
        <p class="display">
          {#if solved || failed}
            <span class="badge verdict"><Icon path={solved ? TICK : CLOSE} /></span>
            {t(`gomoku.puzzles.${solved ? 'solved' : 'wrong'}`)}
          {:else}
            <span class="badge"><Stone colour={exercise.first} /></span>
            {showsSolution
              ? t('gomoku.puzzles.solution')
              : t(`gomoku.puzzles.toPlay.${exercise.first}`)}
            <small class="muted">{t(`gomoku.rules.${exercise.rule}`)}</small>
          {/if}
        </p>
        <Message {text} spoken={describeLastMove(game)} urgent={aim === null && complaint !== ''} />
      </div>
      {#if extra}<div class="extra">{@render extra()}</div>{/if}
      {#if unaided}
        {@render unaided()}
      {:else}
        <div class="tools">
          {#if finished && onanalyse}
            <Tool label={t('gomoku.puzzles.analyse')} icon={TREE} onclick={onanalyse} />
          {:else}
            <Tool
              label={t('gomoku.hint')}
              icon={HINT}
              shortcut="H"
              enabled={myTurn && !hint?.showsPoint}
              onclick={() => attempt.askForHint()}
            />
          {/if}
          <Tool
            label={t('gomoku.puzzles.solution')}
            icon={FLAG}
            enabled={!showsSolution}
            onclick={() => attempt.showSolution()}
          />
          <Tool
            label={t('gomoku.retry')}
            icon={UNDO}
            shortcut="U"
            enabled={canRetry}
            primary={failed}
            onclick={() => attempt.retry()}
          />
          <Tool
            label={next?.label ?? t('gomoku.puzzles.next')}
            icon={FORWARD}
            shortcut="N"
            enabled={next !== undefined}
            primary={next !== undefined && finished}
            onclick={() => next?.run()}
          />
        </div>
      {/if}
    {/snippet}
  </Layout>
</FullScreen>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 0 12px;
    margin: 0 4px 0 -8px;
    text-align: end;
  }

  .title {
    display: grid;
    flex: 1;
    min-width: 0;
    margin-left: -10px;
    line-height: 1.2;
    text-align: start;
  }

  /* A second line would move the board. */
  .title > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .title span {
    font-size: 1.1rem;
  }

  .say {
    --message-height: 4em;
    display: grid;
    flex: 1;
    align-content: center;
    gap: 2px;
    padding: 6px 10px;
    border: 2px solid transparent;
    border-radius: var(--radius-large);
    background: var(--surface);
  }

  .solved,
  .failed {
    --tone: var(--good);
    border-color: var(--tone);
    background: color-mix(in srgb, var(--tone) 5%, var(--surface));
  }

  .failed {
    --tone: var(--danger);
  }

  .say > p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 8px;
    color: var(--tone, inherit);
    font-size: 1.15rem;
  }

  .say small {
    font-size: 0.85rem;
  }

  .badge {
    --stone-shadow: 0 0 0 1px var(--line-strong);
    flex: none;
    width: var(--badge, 24px);
    height: var(--badge, 24px);
  }

  .verdict {
    display: grid;
    place-items: center;
    border-radius: 50%;
    background: var(--tone);
    color: var(--surface);
  }

  .verdict :global(svg) {
    width: 70%;
    height: 70%;
    stroke-width: 3;
  }

  .extra {
    display: none;
  }

  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  @container room ((aspect-ratio > 1.2) and (min-height: 560px)) or (aspect-ratio < 0.52) {
    .extra {
      display: contents;
    }
  }

  @container room ((aspect-ratio > 1.2) and (min-height: 560px)) or (aspect-ratio < 0.48) {
    .say {
      --badge: 13cqmin;
      --message-height: max(4em, 14cqmin);
      gap: 8px;
      padding-inline: 20px;
    }

    .say > p {
      flex-direction: column;
      gap: 0;
      font-size: min(1.8rem, 6cqmin);
      line-height: 1.25;
      text-align: center;
    }

    .badge {
      margin-bottom: 2cqmin;
    }

    /* As tall as the rule's name, so that the badge stays put. */
    .solved > p,
    .failed > p {
      padding-bottom: calc(0.85rem * 1.25);
    }
  }
</style>
