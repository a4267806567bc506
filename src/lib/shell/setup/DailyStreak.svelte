<!-- @component How many days in a row a game's daily was played, in a line that is kept for it. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { dailyStreak } from '$lib/records/days';

  let { game }: { game: string } = $props();
</script>

<p>
  {#await dailyStreak(game) then days}{days > 0
      ? t('run.streak', { days })
      : t('run.noStreak')}{/await}
</p>

<style>
  p {
    min-height: 1.45em;
    color: var(--accent);
    font-weight: 600;
  }
</style>
