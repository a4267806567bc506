<!-- @component Why the saved run cannot be played in this tab, and the way on. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import { t } from '../dialog-words';
  import type { Game } from '../contract/game';
  import type { Obstacle } from './run-controller.svelte';
  import { t as shell } from '../words';

  interface Props {
    game: Game;
    obstacle: Obstacle;
    ontakeover: () => void;
    onclose: () => void;
  }

  let { game, obstacle, ontakeover, onclose }: Props = $props();
</script>

<Dialog title={t.obstacles[obstacle]} {onclose}>
  {#if obstacle === 'elsewhere'}
    <button class="button large primary" onclick={ontakeover}>{t.takeOver}</button>
  {:else}
    <a class="button large primary" href={resolve(`/${game.id}/`)}>{shell.newRun}</a>
  {/if}
  <a class="button" href={resolve('/')}>{shell.mainMenu}</a>
</Dialog>
