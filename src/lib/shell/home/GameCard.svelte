<script lang="ts">
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import type { Game } from '../contract/game';
  import Icon from '$lib/ui/Icon.svelte';
  import { PLAY } from '$lib/ui/icons';

  let { game, underWay }: { game: Game; underWay: boolean } = $props();
</script>

<li class="card" data-game={game.id}>
  <div class="picture" aria-hidden="true"><div><game.Emblem /></div></div>
  <h2><a href={resolve(`/${game.id}/`)}>{t(game.name)}</a></h2>
  {#if underWay}
    <a
      class="button primary"
      href={resolve(`/${game.id}/play/`)}
      aria-label="{t('run.continue')} {t(game.name)}"
    >
      <Icon path={PLAY} size={18} />{t('run.continue')}
    </a>
  {:else}
    <p class="muted">{t(game.tagline)}</p>
  {/if}
</li>

<style>
  li {
    position: relative;
    display: grid;
    grid-template-rows: minmax(56px, 1fr) auto minmax(var(--touch), auto);
    gap: 4px;
    padding: 12px;
    background: radial-gradient(120% 80% at 50% 0, var(--accent-wash), var(--surface));
    text-align: center;
    transition: translate var(--quick);
  }

  .picture {
    display: grid;
    place-content: center;
    container-type: size;
  }

  .picture div {
    width: min(92cqh, 76cqw);
    height: min(92cqh, 76cqw);
  }

  .picture :global(svg) {
    display: block;
    width: 100%;
    height: 100%;
  }

  h2 {
    font-size: 1.25rem;
  }

  h2 a {
    color: inherit;
    text-decoration: none;
    outline: 0;
  }

  /* The whole card is the link. */
  h2 a::after {
    content: '';
    position: absolute;
    inset: -1px;
    border-radius: var(--radius-large);
  }

  h2 a:focus-visible::after {
    outline: 2px solid var(--text);
    outline-offset: 2px;
  }

  p {
    font-size: 0.85rem;
    line-height: 1.3;
    text-wrap: balance;
    /* Chinese breaks at its commas, and not inside a word. */
    word-break: keep-all;
    overflow-wrap: anywhere;
  }

  .button {
    position: relative;
    gap: 4px;
    padding-inline: 6px;
    font-size: min(1rem, 4.4vw);
  }

  @media (hover: hover) {
    li:hover {
      border-color: var(--accent);
      translate: 0 -2px;
    }
  }
</style>
