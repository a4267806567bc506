<script lang="ts">
  import { t } from '$lib/i18n';
  import { FLAME } from '$lib/ui/icons';

  /** It is `lit` once today's daily has kept it. */
  let { days, lit }: { days: number; lit: boolean } = $props();
</script>

<p class={days > 0 ? 'display' : 'muted'}>
  <svg class={{ lit }} viewBox="0 0 24 24" aria-hidden="true"><path d={FLAME} /></svg>
  {days > 0 ? t('run.streak', { days }) : t('run.noStreak')}
</p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: 0.2em;
    line-height: 1.15;
  }

  svg {
    flex: none;
    width: 1.3em;
    height: 1.3em;
    fill: none;
    stroke: var(--flame);
    stroke-width: 2.2;
    stroke-linejoin: round;
  }

  .lit {
    fill: var(--star);
    transform-origin: bottom;
    animation: flare 500ms 2 ease-in-out;
  }

  @keyframes flare {
    50% {
      scale: 1.15 1.3;
    }
  }
</style>
