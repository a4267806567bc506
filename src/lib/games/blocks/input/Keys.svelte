<!-- @component Listens to the keyboard and to gamepads. It shows only the wait for a restart. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$lib/i18n';
  import { onGamepad, type GamepadButton } from '$lib/platform/gamepad';
  import type { Play } from '$lib/shell/contract/play';
  import type { BlocksTypes } from '../rules/state';
  import type { Control, Controls } from './controls';
  import { commandFor } from './keymap';
  import { handling, keymap } from '../settings';

  /** Long enough that a slip of the finger does not throw a run away. */
  const RESTART_MS = 500;

  const GAMEPAD: Partial<Record<GamepadButton, Control>> = {
    left: 'left',
    right: 'right',
    down: 'down',
    up: 'drop',
    a: 'turnLeft',
    x: 'turnLeft',
    b: 'turnRight',
    y: 'turnHalf',
    leftBumper: 'hold',
    rightBumper: 'hold',
    leftTrigger: 'hold',
    rightTrigger: 'hold',
  };

  interface Props {
    play: Play<BlocksTypes>;
    controls: Controls;
    onrestart: () => void;
  }

  let { play, controls, onrestart }: Props = $props();
  let restarting = $state(false);

  function onkeydown(event: KeyboardEvent): void {
    const command = commandFor(keymap.value, event.code);
    // Control is free to be a game key, so only Restart gives way to it: that is Reload.
    if (!command || event.metaKey || event.altKey) return;
    if (command === 'restart' ? event.ctrlKey : play.phase.is === 'over') return;
    event.preventDefault();
    if (event.repeat) return;
    if (command === 'restart') restarting = true;
    else controls.press(event.code, command, event.timeStamp);
  }

  /** The result dialog keeps its keys to itself, but Restart should work there too. */
  function onkeydowncapture({ code, ctrlKey, metaKey, repeat, target }: KeyboardEvent): void {
    if (!play.outcome || ctrlKey || metaKey || repeat || target instanceof HTMLInputElement) return;
    restarting ||= commandFor(keymap.value, code) === 'restart';
  }

  function onkeyup(event: KeyboardEvent): void {
    if (commandFor(keymap.value, event.code) === 'restart') restarting = false;
    // While Command is down, macOS reports no other key coming up.
    if (event.key === 'Meta') controls.releaseAll(event.timeStamp);
    else controls.release(event.code, event.timeStamp);
  }

  function onblur(): void {
    restarting = false;
    controls.releaseAll();
  }

  $effect(() => {
    if (!restarting) return;
    const timer = setTimeout(onrestart, RESTART_MS);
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

  $effect(() =>
    onGamepad((button, down) => {
      const control = GAMEPAD[button];
      if (control && down) controls.press(`gamepad ${button}`, control);
      else controls.release(`gamepad ${button}`);
    }),
  );
</script>

<svelte:window {onkeydown} {onkeydowncapture} {onkeyup} {onblur} />

{#if restarting}<p style:animation-duration="{RESTART_MS}ms">{t('blocks.restarting')}</p>{/if}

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
