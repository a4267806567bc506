<script lang="ts">
  import { TICKS_PER_SECOND } from '$lib/core/rules';
  import { t } from '$lib/i18n';
  import { formatTicks } from '$lib/i18n/format';
  import { isShortcut, keyOf } from '$lib/platform/input';
  import Icon from '$lib/ui/Icon.svelte';
  import { PAUSE, PLAY } from '$lib/ui/icons';
  import type { ReplayPlayer } from './replay-player.svelte';

  const SPEEDS = [1, 2, 4, 8, 0.5];
  const LEAP = 5 * TICKS_PER_SECOND;
  const STEP_BACK = 'M6.5 6v12M18 6.5v11L10 12z';
  const STEP_FORWARD = 'M17.5 6v12M6 6.5v11l8-5.5z';

  let { player }: { player: ReplayPlayer } = $props();

  const now = $derived(formatTicks(player.moment.tick));
  const end = $derived(formatTicks(player.end.tick));

  const toggle = (): void => (player.running ? player.pause() : player.play());

  function scrub(tick: number): void {
    player.pause();
    player.seek(tick);
  }

  const KEYS: Record<string, (() => void) | undefined> = {
    ' ': toggle,
    p: toggle,
    ArrowLeft: () => player.step(-1),
    ArrowRight: () => player.step(1),
    ArrowDown: () => scrub(player.moment.tick - LEAP),
    ArrowUp: () => scrub(player.moment.tick + LEAP),
    Home: () => scrub(0),
    End: () => scrub(Infinity),
  };

  function onkeydown(event: KeyboardEvent): void {
    if (isShortcut(event) || !KEYS[keyOf(event)]) return;
    // Space belongs to whichever button has the focus.
    if (event.key === ' ' && event.target instanceof HTMLButtonElement) return;
    event.preventDefault();
    KEYS[keyOf(event)]?.();
  }
</script>

<svelte:window {onkeydown} />

{#snippet button(label: string, path: string, onclick: () => void, primary = false)}
  <button
    class={['button icon', primary ? 'primary' : 'quiet']}
    aria-label={label}
    title={label}
    {onclick}
  >
    <Icon {path} />
  </button>
{/snippet}

<div class="controls" role="group" aria-label={t('replay.controls')}>
  <input
    type="range"
    min="0"
    max={player.end.tick}
    value={player.moment.tick}
    aria-label={t('replay.position')}
    aria-valuetext={t('replay.at', { now, end })}
    oninput={(event) => scrub(event.currentTarget.valueAsNumber)}
  />
  <span class="ring"></span>
  <span class="time muted" aria-hidden="true">{now} / {end}</span>
  <div class="buttons">
    {@render button(t('replay.back'), STEP_BACK, () => player.step(-1))}
    {@render button(
      player.running ? t('replay.pause') : t('replay.play'),
      player.running ? PAUSE : PLAY,
      toggle,
      true,
    )}
    {@render button(t('replay.forward'), STEP_FORWARD, () => player.step(1))}
  </div>
  <button
    class="button speed"
    aria-label={t('replay.speed', { speed: player.speed })}
    onclick={() => (player.speed = SPEEDS[(SPEEDS.indexOf(player.speed) + 1) % SPEEDS.length])}
  >
    {player.speed}×
  </button>
</div>

<style>
  .controls {
    display: grid;
    grid-template: 'slider slider slider' 'time buttons speed' / minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
    column-gap: 8px;
    width: 100%;
    max-width: 46rem;
    margin-inline: auto;
    padding: 0 12px 8px;
    font-variant-numeric: tabular-nums;
  }

  input {
    grid-area: slider;
    width: 100%;
    height: var(--touch);
    margin: 0;
    background: none;
  }

  /* The caption reaches into the input's room, so the ring keeps close to the track. */
  input:focus-visible {
    outline: none;
  }

  .ring {
    grid-area: slider;
    height: 16px;
    border-radius: 8px;
    pointer-events: none;
  }

  input:focus-visible + .ring {
    outline: 2px solid var(--text);
    outline-offset: 3px;
  }

  .time {
    grid-area: time;
    font-size: min(0.8rem, 5.5vw);
  }

  .buttons {
    display: flex;
    grid-area: buttons;
    gap: 4px;
  }

  .speed {
    grid-area: speed;
    justify-self: end;
    width: min(3.5rem, 20vw);
    font-size: min(1rem, 6.5vw);
    padding: 0;
  }

  @media (min-width: 560px) {
    .controls {
      grid-template: 'buttons slider time speed' / auto 1fr auto auto;
      column-gap: 12px;
      padding-bottom: min(14px, 1vh);
    }
  }
</style>
