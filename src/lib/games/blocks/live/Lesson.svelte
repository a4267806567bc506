<!-- @component The controls at a glance, over the empty field of a first run. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { touchScreen } from '$lib/platform/input';
  import Icon from '$lib/ui/Icon.svelte';
  import type { Command } from '../input/keymap';
  import { ICONS } from '../input/Pad.svelte';
  import { keyNames } from '../settings';

  let { canHold }: { canHold: boolean } = $props();

  const gestures = $derived([
    ['M7 8l-4 4 4 4M17 8l4 4-4 4M3 12h18', t('blocks.lessons.drag')],
    [ICONS.turnRight, t('blocks.lessons.tap')],
    [ICONS.drop, t('blocks.lessons.flick')],
    ['M12 20V5M6.5 10.5L12 5l5.5 5.5', t('blocks.lessons.flickUp')],
  ]);
  const keys: [Command[], string][] = $derived([
    [['left', 'right'], t('blocks.lessons.move')],
    [['turnLeft', 'turnRight'], t('blocks.lessons.turn')],
    [['down'], t('blocks.commands.down')],
    [['drop'], t('blocks.commands.drop')],
    [['hold'], t('blocks.commands.hold')],
  ]);
  /** Holding comes last in both lists. */
  const end = $derived(canHold ? undefined : -1);
</script>

<div>
  {#if touchScreen.current}
    {#each gestures.slice(0, end) as [path, does] (path)}
      <span><Icon {path} /></span>{does}
    {/each}
  {:else}
    {#each keys.slice(0, end) as [commands, does] (does)}
      <span>
        {#each commands.flatMap((command) => keyNames(command).slice(0, 1)) as name, index (index)}
          <kbd>{name}</kbd>
        {/each}
      </span>{does}
    {/each}
  {/if}
</div>

<style>
  div {
    --raised: #36302a;
    --line: #857a6d;
    position: absolute;
    inset: auto 0 14%;
    display: grid;
    grid-template-columns: auto auto;
    place-content: center;
    align-items: center;
    gap: 0.35em 0.7em;
    color: #f4ede3;
    font-size: clamp(12px, var(--cell) * 0.58, 18px);
    font-weight: 600;
    pointer-events: none;
  }

  span {
    display: flex;
    justify-content: end;
    gap: 4px;
  }
</style>
