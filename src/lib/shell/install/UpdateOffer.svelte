<!-- @component Offers a newer release once it is downloaded. It floats over the foot of the page. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { updates } from '$lib/platform/updates.svelte';
</script>

<div class="card row offer">
  <p>{t('update.ready')}</p>
  <button class="button quiet" onclick={() => (updates.postponed = true)}>
    {t('update.later')}
  </button>
  <button class="button primary" onclick={() => updates.accept()}>{t('update.update')}</button>
</div>

<style>
  .offer {
    position: fixed;
    inset: auto 12px max(12px, env(safe-area-inset-bottom));
    z-index: 10;
    align-items: center;
    justify-content: end;
    max-width: 26rem;
    margin: auto;
    padding: 8px 8px 8px 16px;
    box-shadow: var(--shadow);
  }

  p {
    width: 4rem;
  }

  .offer button {
    flex: none;
  }
</style>
