<script lang="ts">
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { PLAY, SETTINGS } from '$lib/ui/icons';
  import { confirm } from '$lib/ui/overlays/question.svelte';
  import SoundSwitches from '$lib/ui/controls/SoundSwitches.svelte';
  import type { GameView } from '../contract/game';
  import type { LiveRun } from './live-run.svelte';

  interface Props {
    view: GameView;
    live: LiveRun;
    /** The mode and level, in words. */
    subtitle: string;
    onrestart: () => void;
    onkey: (event: KeyboardEvent) => void;
  }

  let { view, live, subtitle, onrestart, onkey }: Props = $props();
  let showingSettings = $state(false);

  const pickedOn = $derived(view.pickedOn?.(live.run.options));

  function hideSettings(): void {
    showingSettings = false;
  }

  async function giveUp(): Promise<void> {
    const run = live;
    const name = view.conceder?.(run);
    const question = name
      ? confirm('run.conceding', { name })
      : confirm('run.givingUp', { players: run.run.names.length });
    if (await question) run.giveUp();
  }
</script>

<Dialog title={t('run.paused')} {onkey} onclose={() => live.resume()}>
  <p class="muted">{subtitle}</p>
  <button class="button large primary" data-first onclick={() => live.resume()}>
    <Icon path={PLAY} />{t('run.resume')}
  </button>
  <div class="pair">
    <button class="button" onclick={onrestart}>{t('run.restart')}</button>
    <button class="button" onclick={giveUp}>{t('run.giveUp')}</button>
    {#if pickedOn}<a class="button" href={pickedOn.href}>{pickedOn.label}</a>{/if}
    <a class={['button', { whole: !pickedOn }]} href={resolve('/')}>{t('run.mainMenu')}</a>
  </div>
  <div class="row">
    <SoundSwitches labelled />

    <button
      class="button quiet icon"
      aria-label={t('run.gameSettings')}
      title={t('run.gameSettings')}
      onclick={() => (showingSettings = true)}
    >
      <Icon path={SETTINGS} />
    </button>
  </div>
</Dialog>

{#if showingSettings}
  <Dialog title={t('run.gameSettings')} closeLabel={t('app.close')} onclose={hideSettings}>
    <view.Preferences />
  </Dialog>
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
