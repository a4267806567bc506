<!-- @component Listens to one player's keys and gamepad. It shows nothing. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { onGamepad } from '$lib/platform/gamepad';
  import type { Play } from '$lib/shell/contract/play';
  import type { FieldTypes } from '../rules/state';
  import type { Controls } from './controls';
  import { commandAt, commandFor } from './keymap';
  import { handling, keymap, pairKeymaps } from '../settings';

  interface Props {
    play: Play<FieldTypes>;
    controls: Controls;
    /** Set where two people share the keyboard. */
    player?: number;
  }

  let { play, controls, player }: Props = $props();

  const playing = $derived(play.phase.is === 'playing');

  function onkeydown(event: KeyboardEvent): void {
    // Of two people's keys only the place counts, or one key could be both's.
    const command =
      player === undefined
        ? commandFor(keymap.value, event)
        : commandAt(pairKeymaps[player].value, event.code);
    // Control is free to be a game key.
    if (!command || command === 'restart' || event.metaKey || event.altKey || play.outcome) return;
    event.preventDefault();
    if (!event.repeat) controls.press(event.code, command, event.timeStamp);
  }

  function onkeyup(event: KeyboardEvent): void {
    // While Command is down, macOS reports no other key coming up.
    if (event.key === 'Meta') controls.releaseAll();
    else controls.release(event.code, event.timeStamp);
  }

  $effect(() => {
    if (!playing) return;
    const wanted = handling.value;
    untrack(() => {
      const isNew = JSON.stringify(wanted) !== JSON.stringify(play.state.handling);
      if (isNew) play.act({ type: 'handling', handling: wanted });
      controls.resume(wanted.delay);
    });
  });

  $effect(() => onGamepad(controls.onGamepad, player));
</script>

<svelte:window {onkeydown} {onkeyup} onblur={() => controls.releaseAll()} />
