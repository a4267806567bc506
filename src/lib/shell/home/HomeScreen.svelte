<!-- @component The build draws it too, with no words or records, as a frame to show while the app starts. -->
<script lang="ts">
  import { browser } from '$app/environment';
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import { getGames } from '../contract/games';
  import Icon from '$lib/ui/Icon.svelte';
  import { HELP, OPEN, SETTINGS, TROPHY } from '$lib/ui/icons';
  import InstallOffer from '../install/InstallOffer.svelte';
  import OfflineBadge from '../install/OfflineBadge.svelte';
  import TodayCard from '../daily/TodayCard.svelte';
  import Bell from './Bell.svelte';
  import GameCard from './GameCard.svelte';
  import type { Home } from './load';
  import OtherLanguage from './OtherLanguage.svelte';

  let { underWay, dailies, bests }: Home = $props();

  const games = getGames();
</script>

<svelte:head><title>{browser ? t('app.app') : 'Recess'}</title></svelte:head>

<main aria-busy={!browser}>
  <header>
    <Bell />
    <div class="name">
      <h1>{t('app.app')}</h1>
      <p class="muted">{t('home.tagline')}</p>
      <OfflineBadge />
    </div>
    {#if browser}
      <div><InstallOffer /></div>
      <OtherLanguage />
    {/if}
  </header>

  <TodayCard {dailies} />

  <ul>
    {#each games as game (game.id)}
      <GameCard
        {game}
        underWay={underWay.includes(game.id)}
        bests={bests.filter((best) => best.game === game.id)}
      />
    {/each}
  </ul>

  <nav class="row">
    <a class="button quiet" href={resolve('/history/')}><Icon path={TROPHY} />{t('app.history')}</a>
    <a class="button quiet" href={resolve('/open/')}><Icon path={OPEN} />{t('home.open')}</a>
    <a class="button quiet" href={resolve('/settings/')}>
      <Icon path={SETTINGS} />{t('app.settings')}
    </a>
    <a class="button quiet" href={resolve('/help/')}><Icon path={HELP} />{t('app.help')}</a>
  </nav>
</main>

<style>
  main {
    display: grid;
    grid-template: auto auto minmax(min-content, 36rem) auto / minmax(0, 1fr);
    align-content: safe center;
    gap: clamp(8px, 1.5vh, 20px);
    max-width: 36rem;
    height: 100dvh;
    margin: auto;
    padding: max(8px, env(safe-area-inset-top)) max(12px, env(safe-area-inset-right))
      max(2px, env(safe-area-inset-bottom)) max(12px, env(safe-area-inset-left));
  }

  /* The frame's figures are nobody's. */
  main[aria-busy='true'] {
    -webkit-text-fill-color: transparent;
  }

  /* As high as its buttons will make it. */
  main[aria-busy='true'] header {
    min-height: var(--touch);
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 6px;
    font-size: clamp(1.6rem, 4.2vh, 2.6rem);
  }

  .name {
    flex: 1 1 7rem;
    line-height: 1.2;
  }

  h1 {
    font-size: 1em;
    line-height: 1;
    letter-spacing: -0.02em;
  }

  .name > .muted {
    display: none;
    font-size: 1rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(8rem, 40%), 1fr));
    grid-auto-rows: 1fr;
    gap: inherit;
    margin: 0;
    padding: 0;
  }

  nav {
    gap: 0;
    margin-top: -4px;
    font-size: 0.8rem;
  }

  nav a {
    flex-direction: column;
    gap: 1px;
    padding-inline: 0;
    color: var(--muted);
  }

  @media (orientation: landscape) and (min-width: 560px) {
    main {
      grid-template-rows: auto auto minmax(min-content, 23rem) auto;
      max-width: 68rem;
      gap: min(20px, 2.5vh);
    }

    .name {
      display: flex;
      align-items: baseline;
      gap: 16px;
    }

    ul {
      grid-template-columns: repeat(auto-fit, minmax(7rem, 1fr));
    }

    nav {
      justify-self: center;
      column-gap: 32px;
      font-size: 1rem;
    }

    nav a {
      flex-direction: row;
      gap: 6px;
    }
  }

  @media (orientation: landscape) and (min-width: 900px) {
    .name > .muted {
      display: block;
      flex: 1;
    }
  }
</style>
