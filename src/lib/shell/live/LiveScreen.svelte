<!-- @component One run on screen: the board, the pause overlay and the result. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { afterPaint } from '$lib/platform/after-paint';
  import { onGamepad } from '$lib/platform/gamepad';
  import { isShortcut, keyOf } from '$lib/platform/input';
  import { playTune } from '$lib/platform/sound/music';
  import { audioContext, loudness, music, toggleAllSound } from '$lib/platform/sound/output.svelte';
  import { keepAwake } from '$lib/platform/wake-lock';
  import { offerFocus, rememberFocus } from '$lib/ui/overlays/focus';
  import { notify } from '$lib/ui/overlays/notices.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { PAUSE, TROPHY } from '$lib/ui/icons';
  import SoundSwitches from '$lib/ui/controls/SoundSwitches.svelte';
  import type { Game, GameView, Start } from '../contract/game';
  import type { LiveRun } from './live-run.svelte';
  import PauseDialog from './PauseDialog.svelte';
  import ResultDialog from '../result/ResultDialog.svelte';
  import type { Recording } from '../saves/recording.svelte';
  import { optionsAgain } from '../setup/start';

  /** Long enough to see the last move, and for a last frantic key press to miss the dialog. */
  const RESULT_DELAY_MS = 1100;

  interface Props {
    game: Game;
    view: GameView;
    live: LiveRun;
    start: Start;
    recording: Recording | null;
  }

  let { game, view, live, start, recording }: Props = $props();
  let showingResult = $state(false);
  let menuButton: HTMLElement | undefined = $state();

  const table = $derived(view.rules.table(live.run.options));
  const subtitle = $derived(
    [t(game.name), ...Object.values(view.describe(table))].filter(Boolean).join(' · '),
  );
  /** By the time the pause dialog opens, the hidden board has already lost the focus. */
  $effect.pre(() => {
    if (live.phase.is === 'paused') return rememberFocus();
  });
  const moving = $derived(live.phase.is !== 'paused' && live.phase.is !== 'over');

  function again(): void {
    const { options, names } = recording?.run ?? live.run;
    // It may ask even after a result, as another tab may have begun a run.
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
    if (live.phase.is === 'over') showingResult = true;
    else if (moving) live.pause();
    // Not from under a question or the game's settings.
    else if (document.querySelectorAll('dialog[open]').length < 2) live.resume();
  }

  const KEYS: Record<string, (() => void) | undefined> = { p: togglePause, m: toggleAllSound };

  /** One key is one command: these never reach a game, whatever it has at their place on the keyboard. */
  function onshellkey(event: KeyboardEvent): void {
    const command = KEYS[keyOf(event)];
    if (!command || isShortcut(event) || event.target instanceof HTMLInputElement) return;
    event.stopImmediatePropagation();
    if (!event.repeat) command();
  }

  /** A game that uses Escape itself says so by preventing its default. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.repeat || event.defaultPrevented) return;
    event.preventDefault();
    togglePause();
  }

  $effect(() => {
    if (live.phase.is !== 'over') return;
    if (live.limitReached) notify(t(`run.limits.${live.limitReached}`));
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
  onkeydowncapture={(event) => document.querySelector('dialog[open]') ?? onshellkey(event)}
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
      aria-label={live.outcome ? t('run.result') : t('run.pause')}
      title={live.outcome ? t('run.result') : t('run.pause')}
      onclick={togglePause}
      bind:this={menuButton}
    >
      <Icon path={live.outcome ? TROPHY : PAUSE} />
    </button>
  </div>
{/snippet}

<div class={['board', { hidden: live.phase.is === 'paused' }]}>
  <view.PlayArea play={live} {start} {menu} />
</div>

{#if live.phase.is === 'paused'}
  <PauseDialog {view} {live} {subtitle} onrestart={again} onkey={onshellkey} />
{:else if live.outcome && showingResult}
  {const outcome = $derived(live.outcome)}
  <ResultDialog
    {game}
    {view}
    play={live}
    {outcome}
    {table}
    {recording}
    {start}
    onagain={again}
    onclose={hideResult}
  />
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
