<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { resolve } from '$app/paths';
  import { formatNumber, formatTicks } from '$lib/platform/format';
  import { onGamepad } from '$lib/platform/gamepad';
  import { playEffect } from '$lib/platform/sound/effects';
  import type { BoardProps } from '$lib/play/game';
  import { tableKey } from '$lib/records/record';
  import { bestRecords } from '$lib/records/records';
  import GameFrame from '$lib/ui/GameFrame.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import Stat from '$lib/ui/Stat.svelte';
  import type { Direction } from '../rules/board';
  import { foodNeeded } from '../rules/food';
  import { scoreOf } from '../rules/move';
  import { isTrial, table } from '../rules/options';
  import { fullLength } from '../rules/snake';
  import type { SnakeTypes } from '../rules/state';
  import { showPad } from './choices';
  import Field from './Field.svelte';
  import { PAD, PENCIL } from './icons';
  import { GAMEPAD_DIRECTIONS, keyDirection } from './keys';
  import { endingInWords } from './names';
  import Pad from './Pad.svelte';
  import { soundOf } from './sounds';
  import { swipes } from './swipe';
  import { t } from './words';

  let { play, menu }: BoardProps<SnakeTypes> = $props();

  const touchScreen = new MediaQuery('pointer: coarse');
  const inMaze = $derived(play.run.options.mode === 'maze');
  const score = $derived(scoreOf(play.state));
  const needed = $derived(foodNeeded(play.state));
  let field: ReturnType<typeof Field> | undefined = $state();
  let best = $state(0);

  /** A turn made during the countdown, for a snake that was paused just short of a wall. */
  let early: Direction | undefined;

  const caption = $derived.by(() => {
    const { ending, started } = play.state;
    if (ending) return endingInWords(ending);
    if (!started) return touchScreen.current && !showPad.value ? t.swipeToStart : t.pressToStart;
    if (!inMaze) return '';
    return needed > 0 ? t.eatToOpen(needed) : t.exitOpen;
  });

  function steer(onScreen: Direction | undefined, time?: number): void {
    if (onScreen === undefined) return;
    if (play.status === 'resuming') early = onScreen;
    else if (field) play.act(field.onBoard(onScreen), time);
  }

  function onkeydown(event: KeyboardEvent): void {
    const direction = keyDirection(event);
    if (play.watching || direction === undefined) return;
    event.preventDefault();
    // The repeats of a held key must not undo a turn made since by a swipe or the pad.
    if (!event.repeat) steer(direction, event.timeStamp);
  }

  $effect(() => {
    bestRecords(tableKey('snake', table(play.run.options)), 1).then(
      ([record]) => (best = record?.score ?? 0),
      () => {},
    );
  });
  $effect(() => {
    if (play.status === 'playing') untrack(() => steer(early));
    early = undefined;
  });
  $effect(() => play.onEvent((event) => playEffect(soundOf(event, play.state.eaten))));
  $effect(() => onGamepad((button, down) => down && steer(GAMEPAD_DIRECTIONS[button])));
</script>

<svelte:window {onkeydown} />

{#snippet status()}
  <Stat label={t.score} value={formatNumber(score)} />
  <Stat label={t.length} value={fullLength(play.state.snake)} />
  <Stat label={t.needed} value={needed} />
  {#if inMaze}
    <Stat label={t.time} value={formatTicks(play.state.ticks)} />
  {:else if !play.watching}
    <Stat label={t.best} value={formatNumber(Math.max(best, score))} />
  {/if}
{/snippet}

{#snippet tools()}
  <div class="caption">
    {#if isTrial(play.run.options)}
      <a
        class="button icon"
        href={resolve('/snake/editor/')}
        aria-label={t.backToEditor}
        title={t.backToEditor}
      >
        <Icon path={PENCIL} />
      </a>
    {/if}
    <p role="status" class={{ calling: !play.state.started || (inMaze && needed === 0) }}>
      {caption}
    </p>
    <!-- In play it would lie under a steering thumb, where one slip takes the pad away. -->
    <button
      class={['button icon', { quiet: !showPad.value }]}
      style:visibility={play.state.started ? 'hidden' : null}
      aria-label={t.pad}
      title={t.pad}
      aria-pressed={showPad.value}
      onclick={() => (showPad.value = !showPad.value)}
    >
      <Icon path={PAD} />
    </button>
  </div>
  {#if showPad.value}<Pad onturn={steer} />{/if}
{/snippet}

<div class="surface" {@attach !play.watching && swipes(steer)}>
  <GameFrame {status} {menu} tools={play.watching ? undefined : tools}>
    {#snippet children({ width, height })}
      <Field {play} {width} {height} bind:this={field} />
    {/snippet}
  </GameFrame>
</div>

<style>
  .surface {
    height: 100%;
    touch-action: none;
    /* Under large text, four figures must still fit beside the pause button. */
    --stat-size: min(1.2rem, 6vw);
    --stat-label-size: min(0.72rem, 3.8vw);
  }

  .caption {
    display: grid;
    grid-template-columns: var(--touch) 1fr var(--touch);
    align-items: center;
    justify-items: center;
    gap: 4px;
    width: 100%;
  }

  p {
    grid-column: 2;
    width: 100%;
    color: var(--muted);
    font-size: 0.95rem;
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
  }

  .calling {
    color: var(--accent);
  }

  @media (orientation: landscape) and (max-height: 520px) {
    .caption {
      grid-template-columns: auto;
      justify-content: center;
    }

    p {
      display: grid;
      grid-column: 1;
      align-content: center;
      width: 5.5rem;
      height: 6em;
    }
  }
</style>
