<!-- @component A run played back on its game's own board. It keeps to the timeline that it opened with. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Rules } from '$lib/core/rules';
  import { t } from '$lib/i18n';
  import { isShortcut, keyOf } from '$lib/platform/input';
  import { toggleAllSound } from '$lib/platform/sound/output.svelte';
  import { keepAwake } from '$lib/platform/wake-lock';
  import FullScreen from '$lib/ui/FullScreen.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { CLOSE } from '$lib/ui/icons';
  import type { ReplayTimeline } from '$lib/archive/timeline';
  import type { Game, GameView } from '../contract/game';
  import { maySeeDeal, takeFirstTry } from '../daily/first-try';
  import { playersText } from '../names/names';
  import Caption from './Caption.svelte';
  import { ReplayPlayer } from './replay-player.svelte';
  import ReplayControls from './ReplayControls.svelte';
  import { starter } from '../setup/start';

  interface Props {
    game: Game;
    view: GameView;
    rules: Rules;
    timeline: ReplayTimeline;
    onclose: () => void;
  }

  let { game, view, rules, timeline, onclose }: Props = $props();

  const player = untrack(() => new ReplayPlayer(rules, timeline, view.pace));

  const title = $derived.by(() => {
    const { mode, level } = view.describe(timeline.table);
    const players = playersText(timeline.run.names);
    return [players, mode, level].filter(Boolean).join(' · ');
  });

  let allowed = $state(false);

  onMount(async () => {
    if (!(await maySeeDeal(timeline.run, timeline.table))) return onclose();
    void takeFirstTry(timeline.run, timeline.table);
    allowed = true;
  });

  $effect(() => {
    if (allowed) player.play();
    return () => player.pause();
  });

  $effect(() => {
    if (player.running) return keepAwake();
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.repeat || isShortcut(event)) return;
    if (event.key === 'Escape') onclose();
    else if (keyOf(event) === 'm') toggleAllSound();
  }
</script>

<svelte:window {onkeydown} />
<svelte:document onvisibilitychange={() => document.hidden && player.pause()} />

{#snippet menu()}
  <button
    class="button icon"
    aria-label={t('replay.close')}
    title={t('replay.close')}
    onclick={onclose}
  >
    <Icon path={CLOSE} />
  </button>
{/snippet}

<FullScreen title="{t(game.name)} · {t('replay.replay')}">
  {#if allowed}<div class="screen">
      <div><view.PlayArea play={player} start={starter(view)} {menu} /></div>
      <Caption {title} by={timeline.table.by} outcome={player.outcome} />
      <ReplayControls {player} />
    </div>{/if}
</FullScreen>

<style>
  .screen {
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    height: 100%;
  }
</style>
