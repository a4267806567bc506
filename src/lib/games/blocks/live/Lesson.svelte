<!-- @component The controls at a glance, behind the first pieces of a first run. A gesture goes once it is used. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { t } from '$lib/i18n';
  import { touchScreen } from '$lib/platform/input';
  import type { Play } from '$lib/shell/contract/play';
  import Icon from '$lib/ui/Icon.svelte';
  import type { Command, Keymap } from '../input/keymap';
  import { ICONS } from '../input/Pad.svelte';
  import { stackHeight } from '../rules/field';
  import type { FieldTypes, Event } from '../rules/state';
  import { keyNames } from '../settings';

  const LOW_STACK = 6;

  let { play, canHold, keymap }: { play: Play<FieldTypes>; canHold: boolean; keymap?: Keymap } =
    $props();

  /** The lesson is behind the tiles, so it stands clear of a field that starts with some. */
  const raised = untrack(() => stackHeight(play.state.field) > LOW_STACK);
  const happened = new SvelteSet<Event['type']>();

  const gestures: [Event['type'], string, string][] = $derived([
    ['shifted', 'M7 8l-4 4 4 4M17 8l4 4-4 4M3 12h18', t('blocks.lessons.drag')],
    ['turned', ICONS.turnRight, t('blocks.lessons.tap')],
    ['dropped', ICONS.drop, t('blocks.lessons.flick')],
    ['held', 'M12 20V5M6.5 10.5L12 5l5.5 5.5', t('blocks.lessons.flickUp')],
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

  $effect(() => play.onEvent(({ type }) => happened.add(type)));
</script>

<div class={{ raised }}>
  {#if touchScreen.current}
    {#each gestures.slice(0, end) as [event, path, does] (path)}
      {const used = $derived(happened.has(event))}
      <span class={{ used }}><Icon {path} /></span>
      <p class={{ used }}>{does}</p>
    {/each}
  {:else}
    {#each keys.slice(0, end) as [commands, does] (does)}
      <span>
        {#each commands.flatMap( (command) => keyNames(command, keymap).slice(0, 1) ) as name, index (index)}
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
    inset: auto 0 34%;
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

  .raised {
    inset: calc(2.4 * var(--cell)) 0 auto;
  }

  .used {
    visibility: hidden;
  }

  span {
    display: flex;
    justify-content: end;
    gap: 4px;
  }
</style>
