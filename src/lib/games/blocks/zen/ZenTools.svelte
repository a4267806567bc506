<script lang="ts">
  import { t } from '$lib/i18n';
  import { keyOf } from '$lib/platform/input';
  import type { Play } from '$lib/shell/contract/play';
  import Icon from '$lib/ui/Icon.svelte';
  import { commandAt } from '../input/keymap';
  import { ICONS } from '../input/Pad.svelte';
  import type { FieldTypes } from '../rules/state';
  import { keymap, keyNames } from '../settings';
  import { editRun } from './hand-over';
  import { PENCIL } from '$lib/ui/icons';

  let { play }: { play: Play<FieldTypes> } = $props();

  /** The usual shortcuts work too, unless Control has been made a game key. */
  function onkeydowncapture(event: KeyboardEvent): void {
    const isGameKey = ['ControlLeft', 'ControlRight'].some((code) => commandAt(keymap.value, code));
    const letter = keyOf(event);
    if (!(event.metaKey || (event.ctrlKey && !isGameKey)) || !['z', 'y'].includes(letter)) return;
    if (!play.act({ type: letter === 'y' || event.shiftKey ? 'redo' : 'undo' })) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
</script>

<svelte:window {onkeydowncapture} />

<!-- A click must not take the focus, or the next Enter would press the button again. -->
<div role="presentation" onmousedown={(event) => event.preventDefault()}>
  {#each ['undo', 'redo'] as const as way (way)}
    <button
      class="button"
      title={keyNames(way).join(' / ')}
      aria-disabled={play.state.history[way].length === 0}
      onclick={() => play.act({ type: way })}
    >
      <Icon path={ICONS[way]} />{t(`blocks.zen.${way}`)}
    </button>
  {/each}
  <button class="button" onclick={() => editRun(play.state)}>
    <Icon path={PENCIL} />{t('blocks.zen.edit')}
  </button>
</div>

<style>
  div {
    display: contents;
  }

  /* One row on a phone, which leaves the height to the field. */
  @media (max-width: 400px) {
    button {
      gap: 4px;
      padding-inline: 8px;
      font-size: min(1rem, 4.6vw);
    }
  }
</style>
