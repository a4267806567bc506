<!-- @component What comes before a board, over its empty slots. The clock waits for Begin. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$lib/i18n';
  import type { Play } from '$lib/shell/contract/play';
  import { ignoreBursts } from '$lib/ui/overlays/stray-input';

  interface Props {
    play: Pick<Play, 'phase' | 'watching'>;
    title: string;
    /** Smaller, after the title. */
    outOf?: number;
    /** Of the board before. */
    news?: string;
    onbegin: () => void;
    children: Snippet;
  }

  let { play, title, outOf, news, onbegin, children }: Props = $props();
  const id = $props.id();

  function takeFocus(button: HTMLElement): void {
    if (play.phase.is === 'playing') button.focus({ preventScroll: true });
  }
</script>

<!-- The click that took the last pair may have left the focus nowhere. -->
<svelte:window
  onkeydown={({ key, repeat, target }) =>
    key === 'Enter' && !repeat && target === document.body && onbegin()}
/>

<section class="card stack" aria-labelledby="{id}-title" {@attach ignoreBursts}>
  {#if news}<p class="cleared" id="{id}-news">{news}</p>{/if}
  <h2 id="{id}-title">
    {title}
    {#if outOf}<small class="muted">/ {outOf}</small>{/if}
  </h2>
  <div id="{id}-rule">{@render children()}</div>
  {#if !play.watching}
    <button
      class="button large primary"
      aria-describedby="{news ? `${id}-news ` : ''}{id}-title {id}-rule"
      onclick={onbegin}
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
    z-index: 4;
    height: fit-content;
    margin: auto;
    width: min(18rem, 94cqw);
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
    text-wrap: balance;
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
