<!-- @component A box for each round that wins a match, filled as a player takes it. -->
<script lang="ts">
  import { t } from '$lib/i18n';

  let { won, toWin }: { won: number; toWin: number } = $props();
</script>

<span role="img" aria-label={t('run.roundsWon', { count: won })}>
  {#each { length: toWin }, at}<i class={{ won: at < won }}></i>{/each}
</span>

<style>
  span {
    display: block;
    line-height: 0;
    white-space: nowrap;
  }

  i {
    display: inline-block;
    width: 0.75em;
    height: 0.75em;
    margin: 2px;
    border: 2px solid var(--line-strong);
    border-radius: 3px;
  }

  .won {
    border-color: var(--star-edge);
    background: var(--star);
  }
</style>
