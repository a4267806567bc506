<!-- @component A run of Link on screen, at one board or at two. -->
<script lang="ts">
  import type { PlayAreaProps } from '$lib/shell/contract/game';
  import DuelArea from '../duel/DuelArea.svelte';
  import { isDuelPlay, isSoloPlay } from '../duel/side';
  import type { LinkTypes } from '../rules';
  import SoloArea from './SoloArea.svelte';

  let { play, menu }: PlayAreaProps<LinkTypes> = $props();
</script>

{#if isDuelPlay(play)}
  <DuelArea {play} {menu} />
{:else if isSoloPlay(play)}
  <SoloArea {play} {menu} />
{/if}
