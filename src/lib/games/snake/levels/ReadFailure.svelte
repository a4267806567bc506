<!-- @component Says so if the kept mazes could not be read, which is not the same as having none. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { keptMazes } from './kept-mazes.svelte';
</script>

{#if keptMazes.failure}
  <p class="problem" role="alert">
    {t('snake.mazesUnread', { cause: t(`storage.causes.${keptMazes.failure}`) })}
  </p>
  <button type="button" class="button" onclick={() => keptMazes.read()}>
    {t('run.retry')}
  </button>
{/if}
