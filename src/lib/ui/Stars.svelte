<!-- @component So many stars out of three, as large as the text around them. -->
<script lang="ts">
  import { MOST_STARS } from '$lib/core/stars';
  import { t } from '$lib/i18n';
  import { STAR } from './icons';

  /** With `arriving`, those earned land one after another. */
  let { count, arriving = false }: { count: number; arriving?: boolean } = $props();
</script>

<span class={{ arriving }} role="img" aria-label={t('run.stars', { count })}>
  {#each { length: MOST_STARS }, index (index)}
    <svg viewBox="0 0 24 24">
      <path d={STAR} />
      {#if index < count}<path class="earned" d={STAR} style:--index={index} />{/if}
    </svg>
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    vertical-align: -0.15em;
  }

  svg {
    width: 1em;
    height: 1em;
    overflow: visible;
    fill: none;
    stroke: var(--line-strong);
    stroke-width: 1.2;
    stroke-linejoin: round;
  }

  .earned {
    fill: var(--star);
    stroke: var(--star-edge);
    stroke-width: 1.8;
    transform-origin: center;
  }

  @media (prefers-reduced-motion: no-preference) {
    .arriving .earned {
      animation: land 360ms calc(250ms + var(--index) * 240ms) backwards
        cubic-bezier(0.3, 1.5, 0.6, 1);
    }
  }

  @keyframes land {
    from {
      opacity: 0;
      rotate: -50deg;
      scale: 2.4;
    }
  }
</style>
