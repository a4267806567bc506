<!-- @component One level on the map: its shape, number and stars. -->
<script lang="ts">
  import type { Progress } from '$lib/core/rules';
  import { t } from '$lib/i18n';
  import { touchScreen } from '$lib/platform/input';
  import Stars from '$lib/ui/Stars.svelte';
  import type { Stop } from '../levels';
  import { isOpen, starsAt } from '../levels/progress';
  import Silhouette from './Silhouette.svelte';
  import { goalText, stopTitle } from './words';

  interface Props {
    stop: Stop;
    progress: Progress;
    /** Whether it is the one to play next. */
    next: boolean;
    onclick: () => void;
  }

  let { stop, progress, next, onclick }: Props = $props();

  const open = $derived(isOpen(progress, stop));
  const count = $derived(starsAt(progress, stop));
  const standing = $derived(open ? t('run.stars', { count }) : t('link.journey.closed'));

  function arrive(button: HTMLElement): void {
    // After the page has taken its own scroll position and focus.
    requestAnimationFrame(() => {
      if (!touchScreen.current) button.focus({ preventScroll: true });
      button.scrollIntoView({ block: 'center' });
    });
  }
</script>

<button
  class={{ next, won: count > 0 }}
  disabled={!open}
  title="{stopTitle(stop)}: {goalText(stop)}"
  aria-label="{stopTitle(stop)}{t('link.comma')}{standing}"
  aria-current={next ? 'step' : undefined}
  {onclick}
  {@attach next && arrive}
>
  <Silhouette drawing={stop.drawing} />
  <b class="display">{stop.number}</b>
  {#if count > 0}<span><Stars {count} /></span>{/if}
</button>

<style>
  button {
    position: relative;
    display: block;
    width: 62px;
    height: 62px;
    padding: 8px;
    border: 2px solid #b98d50;
    border-radius: 18px;
    background: #fff8e9;
    box-shadow: 0 4px 0 #b98d50;
    color: #8a6a3c;
    cursor: pointer;
    transition: scale var(--quick);
  }

  button:focus-visible {
    outline: 3px solid #b517e0;
    box-shadow: 0 0 0 7px #fff;
  }

  .won {
    color: #e0722a;
  }

  .next {
    border-color: #8a4b00;
    background: #ffc532;
    box-shadow:
      0 4px 0 #8a4b00,
      0 2px 0 8px #fffa;
    color: #5c2d00;
    scale: 1.14;
    animation: beckon 900ms ease-in-out 4;
  }

  :disabled {
    border: 2px dashed #fffc;
    background: #2b241d73;
    box-shadow: none;
    color: #e6e0d8;
    cursor: default;
    scale: 0.84;
  }

  b {
    position: absolute;
    top: -10px;
    left: -10px;
    min-width: 24px;
    padding: 0 5px;
    border-radius: 12px;
    background: #4a3418;
    color: #fff;
    font-size: 14px;
    line-height: 24px;
  }

  span {
    position: absolute;
    bottom: -16px;
    left: 50%;
    display: flex;
    padding: 2px 4px;
    border-radius: 12px;
    background: #4a3418;
    font-size: 15px;
    translate: -50%;
  }

  @media (hover: hover) {
    button:enabled:hover {
      scale: 1.14;
    }
  }

  @keyframes beckon {
    50% {
      translate: 0 -7px;
    }
  }
</style>
