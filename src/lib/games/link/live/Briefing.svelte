<!-- @component Announces a stage's rule over its empty board. The clock waits for the player. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatNumber } from '$lib/i18n/format';
  import type { Play } from '$lib/shell/contract/play';
  import { ignoreBursts } from '$lib/ui/overlays/stray-input';
  import { STONE } from '../rules/board';
  import { turnGravity } from '../rules/gravity';
  import { STAGES } from '../rules/stages';
  import type { LinkTypes } from '../rules/state';
  import GravityIcon from './GravityIcon.svelte';

  let { play, turned }: { play: Play<LinkTypes>; turned: boolean } = $props();
  const id = $props.id();
  const { stage, terms, board, bonus } = $derived(play.state);

  function takeFocus(button: HTMLElement): void {
    if (play.phase.is === 'playing') button.focus({ preventScroll: true });
  }

  function begin(): void {
    play.act({ type: 'begin' });
  }
</script>

<!-- The click that took the last pair may have left the focus nowhere. -->
<svelte:window
  onkeydown={({ key, repeat, target }) =>
    key === 'Enter' && !repeat && target === document.body && begin()}
/>

<section class="card stack" aria-labelledby="{id}-title" {@attach ignoreBursts}>
  {#if bonus > 0}<p class="cleared">
      {t('link.briefing.cleared', { stage: stage - 1, bonus: formatNumber(bonus) })}
    </p>{/if}
  <h2 id="{id}-title">
    {t('link.stage', { stage })} <small class="muted">/ {STAGES.length}</small>
  </h2>
  <div id="{id}-rule">
    <div class="arrows"><GravityIcon gravity={terms.gravity} {turned} size={40} /></div>
    <p>{t(`link.briefing.rules.${turnGravity(terms.gravity, turned)}`)}</p>
    {#if board.cells.includes(STONE)}
      <p>{t('link.briefing.stones')}</p>
    {:else if terms.shape !== 'full'}
      <p>{t('link.briefing.holes')}</p>
    {/if}
    <p class="muted">{t('link.secondCount', { count: terms.seconds })}</p>
  </div>
  {#if !play.watching}
    <button
      class="button large primary"
      aria-describedby="{id}-title {id}-rule"
      onclick={begin}
      {@attach takeFocus}
    >
      {t('link.briefing.begin')}
    </button>
  {/if}
</section>

<style>
  section {
    --gap: 8px;
    position: absolute;
    inset: 0;
    height: fit-content;
    margin: auto;
    width: min(16rem, 94cqw);
    max-height: 100cqh;
    overflow: auto;
    box-shadow: var(--shadow);
    text-align: center;
    animation: arrive 600ms ease-out;
  }

  h2 {
    font-size: 1.6rem;
  }

  small {
    display: inline-block;
    font-size: 1rem;
  }

  .cleared {
    color: var(--good);
    font-weight: 600;
  }

  .arrows {
    color: var(--accent);
    line-height: 0;
  }

  /* It waits for the last path to fade, and so that the tap which drew it cannot land on Begin. */
  @keyframes arrive {
    0%,
    55% {
      opacity: 0;
      scale: 0.9;
      pointer-events: none;
    }
  }
</style>
