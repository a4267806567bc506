<!-- @component The on-screen buttons for one thumb. -->
<script lang="ts" module>
  import { BACK, FORWARD, REDO, UNDO } from '$lib/ui/icons';

  export const ICONS: Record<Control, string> = {
    left: BACK,
    right: FORWARD,
    down: 'M5 9l7 7 7-7',
    drop: 'M12 3v12M6.5 10l5.5 5.5L17.5 10M5 20h14',
    turnRight: 'M19.5 4v5h-5M19 9a7.5 7.5 0 10.2 5',
    turnLeft: 'M4.5 4v5h5M5 9a7.5 7.5 0 11-.2 5',
    turnHalf: 'M5 19v-8a6 6 0 0112 0v8M13 15l4 4 4-4',
    hold: 'M7 4L3 8l4 4M3 8h14M17 12l4 4-4 4M21 16H7',
    undo: UNDO,
    redo: REDO,
  };
</script>

<script lang="ts">
  import { t } from '$lib/i18n';
  import Icon from '$lib/ui/Icon.svelte';
  import type { Control, Controls } from './controls';
  import { asKey } from './pointer';

  let { controls, buttons }: { controls: Controls; buttons: Control[] } = $props();
</script>

<div>
  {#each buttons as control (control)}
    <button
      class={['button', control]}
      aria-label={t(`blocks.commands.${control}`)}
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
