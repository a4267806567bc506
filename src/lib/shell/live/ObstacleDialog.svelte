<!-- @component Why the saved run cannot be played in this tab, and the way on. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import type { Game } from '../contract/game';
  import type { Obstacle } from './run-controller.svelte';

  interface Props {
    game: Game;
    obstacle: Obstacle;
    onreopen: () => void;
    onclose: () => void;
  }

  let { game, obstacle, onreopen, onclose }: Props = $props();
</script>

<Dialog title={t(`run.obstacles.${obstacle}`)} {onclose}>
  {#if obstacle === 'elsewhere'}
    <button class="button large primary" onclick={onreopen}>{t('run.takeOver')}</button>
  {:else if obstacle === 'unreadable'}
    <button class="button large primary" onclick={onreopen}>{t('run.retry')}</button>
  {:else}
    <a class="button large primary" href={resolve(`/${game.id}/`)}>{t('run.newRun')}</a>
  {/if}
  <a class="button" href={resolve('/')}>{t('run.mainMenu')}</a>
</Dialog>
