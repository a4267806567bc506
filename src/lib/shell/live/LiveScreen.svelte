<!-- @component One run on screen: the board, the pause overlay and the result. -->
<script lang="ts">
  import { afterPaint } from '$lib/platform/after-paint';
  import { onGamepad } from '$lib/platform/gamepad';
  import { isShortcut } from '$lib/platform/input';
  import { playTune } from '$lib/platform/sound/music';
  import { audioContext, loudness, music, toggleAllSound } from '$lib/platform/sound/output.svelte';
  import { keepAwake } from '$lib/platform/wake-lock';
  import { whenCached } from '$lib/platform/when-cached';
  import { offerFocus } from '$lib/ui/overlays/focus';
  import Icon from '$lib/ui/Icon.svelte';
  import { PAUSE, TROPHY } from '$lib/ui/icons';
  import LazyDialog from '$lib/ui/LazyDialog.svelte';
  import SoundSwitches from '$lib/ui/controls/SoundSwitches.svelte';
  import type { Game, GameView } from '../contract/game';
  import type { LiveRun } from './live-run.svelte';
  import type { Recording } from '../result/recording.svelte';
  import { optionsAgain, starter } from '../setup/start';
  import { t } from '../words';

  /** Long enough to see the last move, and for a last frantic key press to miss the dialog. */
  const RESULT_DELAY_MS = 1100;
  const FETCH_DIALOGS_AFTER_MS = 4000;

  interface Props {
    game: Game;
    view: GameView;
    live: LiveRun;
    recording: Recording | null;
  }

  let { game, view, live, recording }: Props = $props();
  let showingResult = $state(false);
  let menuButton: HTMLElement | undefined = $state();

  const start = $derived(starter(view));
  const table = $derived(view.rules.table(live.run.options));
  const subtitle = $derived(
    [game.words.name, ...Object.values(view.describe(table))].filter(Boolean).join(' · '),
  );
  const moving = $derived(live.status === 'playing' || live.status === 'resuming');

  const dialogs = $derived(Promise.all([import('./dialogs'), view.summary()]));

  function again(): void {
    const { options, names } = recording?.run ?? live.run;
    // It asks even after a result: the record may be unsaved, or another tab may have begun a run.
    void start({ options: optionsAgain(view, options), names });
  }

  function hideResult(): void {
    showingResult = false;
    // The tile or button that had the focus may have gone with the run.
    afterPaint(() => offerFocus(menuButton));
  }

  /** Nobody can steer a game that has lost the keyboard, or that turns in their hand. */
  function interrupt(): void {
    if (view.pace === 'realtime') live.pause();
  }

  function togglePause(): void {
    if (live.status === 'over') showingResult = true;
    else if (moving) live.pause();
    // Not from under a question or the game's settings.
    else if (document.querySelectorAll('dialog[open]').length < 2) live.resume();
  }

  /** A game that uses one of these keys itself says so by preventing its default. */
  function onkeydown(event: KeyboardEvent): void {
    const { key, repeat, defaultPrevented, target } = event;
    if (repeat || isShortcut(event) || defaultPrevented) return;
    if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) return;
    if (key === 'Escape' || key.toLowerCase() === 'p') {
      event.preventDefault();
      togglePause();
    } else if (key.toLowerCase() === 'm') toggleAllSound();
  }

  const loadDialogs = (): void => void dialogs.catch(() => {});

  $effect(() => whenCached(loadDialogs));
  // In case the network goes before a first visit has cached them.
  $effect(() => {
    const timer = setTimeout(loadDialogs, FETCH_DIALOGS_AFTER_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (live.status !== 'over') return;
    const timer = setTimeout(() => (showingResult = true), RESULT_DELAY_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (moving) return keepAwake();
  });

  $effect(() => {
    const context = audioContext();
    if (context && moving && loudness(music) > 0) {
      return playTune(context, view.tune, loudness(music));
    }
  });

  $effect(() => {
    if (view.pace !== 'realtime') return;
    return onGamepad((button, down) => {
      if (!down || button !== 'start') return;
      if (showingResult) again();
      else togglePause();
    });
  });
</script>

<svelte:window
  {onkeydown}
  onblur={interrupt}
  onorientationchange={interrupt}
  onpagehide={() => live.pause()}
/>
<svelte:document onvisibilitychange={() => document.hidden && live.pause()} />

{#snippet menu()}
  <!-- A click must not take the focus, or the next Space would press the button again. -->
  <div class="menu" role="presentation" onmousedown={(event) => event.preventDefault()}>
    <span class="sound"><SoundSwitches /></span>
    <button
      class="button icon"
      aria-label={live.outcome ? t.result : t.pause}
      title={live.outcome ? t.result : t.pause}
      onclick={togglePause}
      bind:this={menuButton}
    >
      <Icon path={live.outcome ? TROPHY : PAUSE} />
    </button>
  </div>
{/snippet}

<div class={['board', { hidden: live.status === 'paused' }]}>
  <view.Board play={live} {start} {menu} />
</div>

{#if live.status === 'paused'}
  <LazyDialog loading={dialogs} onclose={() => live.resume()}>
    {#snippet children([{ PauseDialog }])}
      <PauseDialog {game} {live} {subtitle} onrestart={again} onkey={onkeydown} />
    {/snippet}
  </LazyDialog>
{:else if live.outcome && showingResult}
  {const outcome = $derived(live.outcome)}
  <LazyDialog loading={dialogs} onclose={hideResult}>
    {#snippet children([{ ResultDialog }, { default: Summary }])}
      <ResultDialog
        {game}
        {view}
        {Summary}
        play={live}
        {outcome}
        {table}
        {recording}
        {start}
        onagain={again}
        onclose={hideResult}
      />
    {/snippet}
  </LazyDialog>
{/if}

<style>
  .board {
    height: 100%;
  }

  /* Opacity too, so that no child can show itself again. */
  .hidden {
    visibility: hidden;
    opacity: 0;
  }

  .menu {
    display: flex;
    gap: 4px;
  }

  .sound {
    display: none;
  }

  @media (min-width: 700px) and (min-height: 521px) {
    .sound {
      display: contents;
    }
  }
</style>
