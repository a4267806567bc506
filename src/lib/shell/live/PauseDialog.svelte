<script lang="ts">
  import { resolve } from '$app/paths';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { PLAY, SETTINGS } from '$lib/ui/icons';
  import LazyDialog from '$lib/ui/LazyDialog.svelte';
  import { confirm } from '$lib/ui/overlays/question.svelte';
  import SoundSwitches from '$lib/ui/controls/SoundSwitches.svelte';
  import { t as ui } from '$lib/ui/words';
  import { t } from '../dialog-words';
  import type { Game } from '../contract/game';
  import type { LiveRun } from './live-run.svelte';
  import { t as shell } from '../words';

  interface Props {
    game: Game;
    live: LiveRun;
    /** The mode and level, in words. */
    subtitle: string;
    onrestart: () => void;
    onkey: (event: KeyboardEvent) => void;
  }

  let { game, live, subtitle, onrestart, onkey }: Props = $props();
  let showingSettings = $state(false);

  function hideSettings(): void {
    showingSettings = false;
  }

  async function giveUp(): Promise<void> {
    const run = live;
    if (await confirm(t.givingUp)) run.giveUp();
  }
</script>

<Dialog title={t.paused} {onkey} onclose={() => live.resume()}>
  <p class="muted">{subtitle}</p>
  <button class="button large primary" data-first onclick={() => live.resume()}>
    <Icon path={PLAY} />{t.resume}
  </button>
  <div class="pair">
    <button class="button" onclick={onrestart}>{t.restart}</button>
    <button class="button" onclick={giveUp}>{t.giveUp}</button>
    <a class="button whole" href={resolve('/')}>{shell.mainMenu}</a>
  </div>
  <div class="row">
    <SoundSwitches labelled />
    {#if game.preferences}
      <button
        class="button quiet icon"
        aria-label={t.gameSettings}
        title={t.gameSettings}
        onclick={() => (showingSettings = true)}
      >
        <Icon path={SETTINGS} />
      </button>
    {/if}
  </div>
</Dialog>

{#if showingSettings && game.preferences}
  <LazyDialog loading={game.preferences()} onclose={hideSettings}>
    {#snippet children({ default: Preferences })}
      <Dialog title={t.gameSettings} closeLabel={ui.close} onclose={hideSettings}>
        <Preferences />
      </Dialog>
    {/snippet}
  </LazyDialog>
{/if}

<style>
  p {
    margin: -4px 0 4px;
  }

  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }

  .whole {
    grid-column: 1 / -1;
  }
</style>
