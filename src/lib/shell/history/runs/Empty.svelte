<script lang="ts">
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import { findGame, getGames } from '../../contract/games';
  import Cup from '../trophies/Cup.svelte';

  let { game }: { game: string | null } = $props();
  const games = getGames();
  const name = $derived(findGame(games, game)?.name);
</script>

<section class="card stack">
  <span><Cup share={0} /></span>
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
    width: 88px;
  }

  p {
    max-width: 22rem;
    text-wrap: balance;
  }
</style>
