<script lang="ts">
  import { resolve } from '$app/paths';
  import { MOST_STARS, starredTables, starsEarned } from '$lib/core/stars';
  import { t } from '$lib/i18n';
  import type { RunRecord } from '$lib/records/record';
  import Icon from '$lib/ui/Icon.svelte';
  import { FORWARD, PLAY } from '$lib/ui/icons';
  import StarCount from '$lib/ui/StarCount.svelte';
  import type { Game } from '../contract/game';

  /** `bests` holds the best record of each of the game's tables. */
  let { game, underWay, bests }: { game: Game; underWay: boolean; bests: RunRecord[] } = $props();

  const most = $derived(starredTables(game.scale).length * MOST_STARS);
  const earned = $derived(starsEarned(game.scale, bests));
  const action = $derived(underWay ? t('run.continue') : t('home.play'));
</script>

<li class="card" data-game={game.id}>
  <div class="picture">
    <div aria-hidden="true"><game.Emblem /></div>
    <span class="stars"><StarCount {earned} {most} /></span>
    <span class="progress" style:width="{(100 * earned) / most}%"></span>
  </div>
  <h2>
    <a href={resolve(`/${game.id}/`)}>{t(game.name)}<Icon path={FORWARD} size={16} /></a>
  </h2>
  <p class="muted">{t(game.tagline)}</p>
  <a
    class="button primary"
    href={resolve(`/${game.id}/play/`)}
    aria-label="{action} {t(game.name)}"
  >
    <Icon path={PLAY} size={18} />{action}
  </a>
</li>

<style>
  li {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: clamp(3px, 2vh - 10px, 8px);
    padding: 0;
    text-align: center;
    transition: translate var(--quick);
  }

  .picture {
    position: relative;
    display: grid;
    flex: 1 0 56px;
    place-content: center;
    overflow: hidden;
    border-radius: calc(var(--radius-large) - 1px) calc(var(--radius-large) - 1px) 0 0;
    background:
      radial-gradient(#fff3 2px, transparent 2.5px) 0 0 / 18px 18px,
      color-mix(in srgb, var(--fill) 42%, var(--surface));
    container-type: size;
  }

  .picture div {
    width: min(88cqh, 72cqw);
    height: min(88cqh, 72cqw);
    transition:
      scale var(--quick),
      rotate var(--quick);
  }

  .picture div :global(svg) {
    display: block;
    width: 100%;
    height: 100%;
  }

  .stars {
    position: absolute;
    inset: auto 0 0 auto;
    display: flex;
    align-items: center;
    padding: 2px 6px 4px;
    border-top-left-radius: 10px;
    background: var(--surface);
    font-size: 0.8rem;
    line-height: 1.2;
  }

  .progress {
    position: absolute;
    bottom: 0;
    height: 4px;
    background: var(--accent);
  }

  h2 {
    font-size: clamp(1.15rem, 2.8vh, 1.5rem);
  }

  h2 :global(svg) {
    margin-right: -16px;
    color: var(--muted);
    stroke-width: 3;
    vertical-align: -1px;
  }

  h2 a {
    color: inherit;
    text-decoration: none;
    outline: 0;
  }

  /* The whole card leads to the game's modes. */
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
    display: none;
    min-height: 2.6em;
    padding-inline: 8px;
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
    margin: 0 8px 11px;
    padding-inline: 6px;
    font-size: min(1.1rem, 4.6vw);
  }

  @media (min-height: 780px), (orientation: landscape) and (min-height: 600px) {
    p {
      display: block;
    }
  }

  @media (hover: hover) {
    li:hover {
      border-color: var(--accent);
      translate: 0 -2px;
    }

    li:hover .picture div {
      rotate: -3deg;
      scale: 1.05;
    }
  }
</style>
