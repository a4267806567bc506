<!-- @component Listens to the keyboard and to gamepads. It shows only what the restart key is doing. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$lib/i18n';
  import { onGamepad } from '$lib/platform/gamepad';
  import { isShortcut } from '$lib/platform/input';
  import type { PlayAreaProps } from '$lib/shell/contract/game';
  import type { BlocksTypes } from '../rules/state';
  import type { Controls } from './controls';
  import { commandFor } from './keymap';
  import { handling, keymap } from '../settings';

  /** Long enough that a slip of the finger does not end a run. */
  const RESTART_MS = 500;

  type Props = Pick<PlayAreaProps<BlocksTypes>, 'play' | 'restart'> & { controls: Controls };

  let { play, restart, controls }: Props = $props();
  /** The code of the restart key, while it is down. */
  let restartKey: string | null = $state(null);

  const ranked = $derived(play.run.origin === 'daily' && !play.outcome);
  const begun = $derived(play.state.counts.pieces > 0);
  /** A run can be given up, and so recorded, only while its clock runs. */
  const mayRestart = $derived(
    !ranked && (!begun || play.phase.is === 'playing' || play.phase.is === 'over'),
  );

  function giveUpAndRestart(): void {
    restartKey = null;
    if (begun) play.act({ type: 'giveUp' });
    // Once this run is over, any that is under way is another tab's.
    restart?.({ ask: !!play.outcome });
  }

  function onkeydown(event: KeyboardEvent): void {
    const command = commandFor(keymap.value, event);
    // Control is free to be a game key.
    if (!command || command === 'restart' || event.metaKey || event.altKey || play.outcome) return;
    event.preventDefault();
    if (!event.repeat) controls.press(event.code, command, event.timeStamp);
  }

  /** A dialog keeps its keys to itself, but Restart should work from the result too. */
  function onkeydowncapture(event: KeyboardEvent): void {
    if (play.phase.is === 'paused' || event.target instanceof HTMLInputElement) return;
    if (commandFor(keymap.value, event) !== 'restart' || isShortcut(event)) return;
    if (!play.outcome) event.preventDefault();
    if (!event.repeat) restartKey = event.code;
  }

  function onkeyup(event: KeyboardEvent): void {
    if (event.code === restartKey) restartKey = null;
    // While Command is down, macOS reports no other key coming up.
    if (event.key === 'Meta') releaseAll();
    else controls.release(event.code, event.timeStamp);
  }

  function releaseAll(): void {
    restartKey = null;
    controls.releaseAll();
  }

  $effect(() => {
    if (!restartKey || !mayRestart) return;
    const timer = setTimeout(giveUpAndRestart, RESTART_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (play.phase.is !== 'playing') return;
    const wanted = handling.value;
    untrack(() => {
      const isNew = JSON.stringify(wanted) !== JSON.stringify(play.state.handling);
      if (isNew) play.act({ type: 'handling', handling: wanted });
      controls.resume(wanted.delay);
    });
  });

  $effect(() => onGamepad(controls.onGamepad));
</script>

<svelte:window {onkeydown} {onkeydowncapture} {onkeyup} onblur={releaseAll} />

{#if restartKey && mayRestart}
  <p style:animation-duration="{RESTART_MS}ms">{t('blocks.restarting')}</p>
{:else if restartKey && ranked}
  <p role="alert">{t('blocks.rankedTry')}</p>
{/if}

<style>
  p {
    position: absolute;
    top: 20%;
    z-index: 2;
    padding: 10px 20px;
    border-radius: var(--radius);
    background: linear-gradient(var(--accent) 0 0) bottom left / 100% 4px no-repeat var(--raised);
    box-shadow: var(--shadow);
    font-weight: 700;
    animation: fill linear;
  }

  @keyframes fill {
    from {
      background-size: 0 4px;
    }
  }
</style>
