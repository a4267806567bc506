<script lang="ts">
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import { getGames } from '../contract/games';
  import { language, languageChoice, languageName } from '$lib/i18n/language.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { HELP, SETTINGS, TROPHY } from '$lib/ui/icons';
  import InstallOffer from '../install/InstallOffer.svelte';
  import OfflineBadge from '../install/OfflineBadge.svelte';
  import GameCard from './GameCard.svelte';

  let { underWay }: { underWay: string[] } = $props();

  const games = getGames();
  const otherLanguage = $derived(language() === 'en' ? 'zh' : 'en');
</script>

<svelte:head><title>{t('app.app')}</title></svelte:head>

<main>
  <header>
    <h1>{t('app.app')}</h1>
    <div><InstallOffer /></div>
    <button
      class="button quiet"
      lang={otherLanguage}
      onclick={() => (languageChoice.value = otherLanguage)}
    >
      {languageName(otherLanguage)}
    </button>
    <p class="muted">{t('home.tagline')}</p>
    <OfflineBadge />
  </header>

  <ul>
    {#each games as game (game.id)}
      <GameCard {game} underWay={underWay.includes(game.id)} />
    {/each}
  </ul>

  <nav class="row">
    <a class="button quiet" href={resolve('/history/')}><Icon path={TROPHY} />{t('app.history')}</a>
    <a class="button quiet" href={resolve('/settings/')}>
      <Icon path={SETTINGS} />{t('app.settings')}
    </a>
    <a class="button quiet" href={resolve('/help/')}><Icon path={HELP} />{t('app.help')}</a>
  </nav>
</main>

<style>
  main {
    display: grid;
    grid-template: auto minmax(min-content, 36rem) auto / minmax(0, 1fr);
    align-content: safe center;
    gap: 12px;
    max-width: 36rem;
    height: 100dvh;
    margin: auto;
    padding: max(14px, env(safe-area-inset-top)) max(16px, env(safe-area-inset-right))
      max(8px, env(safe-area-inset-bottom)) max(16px, env(safe-area-inset-left));
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }

  h1 {
    flex: auto;
    font-size: 2rem;
    font-weight: 800;
    letter-spacing: -0.02em;
  }

  header button {
    margin-right: -8px;
    color: var(--muted);
  }

  header p {
    width: 100%;
    margin-top: -4px;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(8rem, 40%), 1fr));
    grid-auto-rows: 1fr;
    gap: 12px;
    margin: 0;
    padding: 0;
  }

  nav {
    gap: 0;
    font-size: 0.95rem;
  }

  nav a {
    gap: 4px;
    padding-inline: 0;
    color: var(--muted);
  }

  @media (orientation: landscape) and (min-width: 560px) {
    main {
      grid-template-rows: auto minmax(min-content, 19rem) auto;
      max-width: 64rem;
      gap: min(24px, 3vh);
    }

    ul {
      grid-template-columns: repeat(auto-fit, minmax(7rem, 1fr));
    }

    nav {
      justify-self: center;
      column-gap: 32px;
    }
  }
</style>
