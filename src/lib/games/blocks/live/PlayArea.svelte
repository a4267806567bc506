<script lang="ts">
  import { untrack } from 'svelte';
  import type { PlayAreaProps } from '$lib/shell/contract/game';
  import GameFrame from '$lib/ui/GameFrame.svelte';
  import RestartKey from '../input/RestartKey.svelte';
  import Fields from '../match/Fields.svelte';
  import Scoreboard from '../match/Scoreboard.svelte';
  import type { BlocksTypes } from '../rules';
  import { hasTwoFields } from '../rules/modes';
  import { scheme } from '../settings';
  import Technique from '../training/Technique.svelte';
  import ZenTools from '../zen/ZenTools.svelte';
  import Figures from './Figures.svelte';
  import { layOut } from './layout';
  import Room from './Room.svelte';
  import { seatOf } from './seat.svelte';

  let { play, restart, menu }: PlayAreaProps<BlocksTypes> = $props();

  // The shell makes a new play area for each run.
  const seat = untrack(() => seatOf(play, 0));
  const { mode } = seat.run.options;
  const match = hasTwoFields(seat.run.options);
  const buttons = $derived(scheme.value === 'buttons' && !play.watching);
</script>

{#snippet technique()}<Technique play={seat} />{/snippet}
{#snippet zenTools()}<ZenTools play={seat} />{/snippet}

<GameFrame {menu} tools={play.watching ? technique : mode === 'zen' ? zenTools : undefined}>
  {#snippet status()}
    {#if match}<Scoreboard {play} />{:else}<Figures play={seat} />{/if}
  {/snippet}
  {#snippet children({ width, height })}
    {#if match}
      <Fields {play} {width} {height} {buttons} />
    {:else}
      <Room play={seat} layout={layOut(width, height, buttons)} />
    {/if}
    {#if !play.watching && mode !== 'friend'}<RestartKey {play} {restart} />{/if}
  {/snippet}
</GameFrame>
