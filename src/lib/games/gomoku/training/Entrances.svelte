<!-- @component The way from the set-up page to the puzzles and the lessons. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import Icon from '$lib/ui/Icon.svelte';
  import { LESSON, PUZZLE } from './icons';
</script>

<div class="row">
  <a class="button" href={resolve('/gomoku/puzzles/')}>
    <Icon path={PUZZLE} />{t('gomoku.puzzles.title')}
  </a>
  <a class="button" href={resolve('/gomoku/lessons/')}>
    <Icon path={LESSON} />{t('gomoku.lessons.title')}
  </a>
</div>

<style>
  a {
    border-color: var(--line);
    background: var(--accent-wash);
    color: var(--accent);
  }
</style>
