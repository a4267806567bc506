<!-- @component Whether the app works offline yet, which release this is, and the way to a newer one. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '$lib/i18n';
  import { updates } from '$lib/platform/updates.svelte';

  onMount(() => updates.verify());
</script>

<div class="state">
  <div>
    <p role="status" class={{ problem: updates.offline === 'failed' }}>
      {t(`offline.${updates.offline}`)}
    </p>
    <p class="label">{t('offline.version')} {updates.version}</p>
  </div>
  {#if updates.available}
    <button class="button primary" onclick={() => updates.accept()}>{t('offline.update')}</button>
  {:else if updates.offline === 'failed'}
    <button class="button" onclick={() => updates.check()}>{t('offline.retry')}</button>
  {/if}
</div>

<style>
  .state {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
  }

  button {
    flex: none;
  }
</style>
