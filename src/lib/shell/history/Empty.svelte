<script lang="ts">
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import { findGame, getGames } from '../contract/games';
  import Icon from '$lib/ui/Icon.svelte';
  import { TROPHY } from '$lib/ui/icons';

  let { game }: { game: string | null } = $props();
  const games = getGames();
  const name = $derived(findGame(games, game)?.name);
</script>

<section class="card stack">
  <span><Icon path={TROPHY} size={40} /></span>
  <h2>{t('history.empty')}</h2>
  <p class="muted">{t('history.emptyAdvice')}</p>
  <a class="button primary" href={resolve(game ? `/${game}/` : '/')}>
    {name ? t('history.play', { game: t(name) }) : t('history.pickGame')}
  </a>
  <a class="button quiet" href={resolve('/settings/#data')}>{t('history.restore')}</a>
</section>

<style>
  section {
    justify-items: center;
    padding-block: 28px 16px;
    text-align: center;
  }

  span {
    display: grid;
    padding: 16px;
    border-radius: 50%;
    background: var(--accent-wash);
    color: var(--accent);
  }

  p {
    max-width: 22rem;
    text-wrap: balance;
  }
</style>
