<!-- @component The on-screen buttons for one thumb. -->
<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';
  import type { Control, Controls } from './controls';
  import { ICONS } from './icons';
  import { asKey } from './pointer';
  import { t } from './words';

  let { controls, buttons }: { controls: Controls; buttons: Control[] } = $props();
</script>

<div>
  {#each buttons as control (control)}
    <button
      class={['button', control]}
      aria-label={t.commands[control]}
      {@attach asKey(controls, control)}
    >
      <Icon path={ICONS[control]} size={28} />
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-auto-rows: var(--button);
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }

  button {
    padding: 0;
    touch-action: none;
  }

  button:active {
    background: var(--line);
  }

  .down:nth-child(odd) {
    grid-column: 1 / -1;
  }

  .drop {
    background: var(--accent-wash);
    color: var(--accent);
  }
</style>
