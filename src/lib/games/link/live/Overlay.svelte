<!-- @component What lies over the board at times: the last seconds, and a stage's briefing. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { playEffect } from '$lib/platform/sound/effects';
  import { URGENT_SECONDS, wholeSeconds } from '../rules/score';
  import type { Scene } from './announce';
  import Briefing from './Briefing.svelte';
  import { countdown } from '../audio/sounds';

  interface Props {
    scene: Scene;
    turned: boolean;
    urgent: boolean;
  }

  let { scene, turned, urgent }: Props = $props();

  const { play, voice } = $derived(scene);
  const seconds = $derived(wholeSeconds(play.state.timeLeft));
  const ticking = $derived(urgent && play.phase.is === 'playing');

  $effect(() => {
    if (!ticking) return;
    playEffect(countdown(seconds));
    if (seconds === URGENT_SECONDS) voice.speak(t('link.hurry'));
  });
</script>

{#if urgent}{#key seconds}<div class="alarm"></div>{/key}{/if}
{#if play.state.phase === 'briefing'}<Briefing {play} {turned} />{/if}

<style>
  .alarm {
    position: absolute;
    inset: 12px 0 0;
    border-radius: 14px;
    box-shadow:
      0 0 0 2px var(--danger),
      0 0 28px 4px var(--danger);
    opacity: 0.3;
    pointer-events: none;
    animation: throb 600ms ease-out;
  }

  @keyframes throb {
    from {
      opacity: 1;
    }
  }
</style>
