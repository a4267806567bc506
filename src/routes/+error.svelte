<script lang="ts">
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { t } from '$lib/i18n';
  import Page from '$lib/ui/Page.svelte';
  const cause = $derived(page.status === 404 ? 'missing' : 'failed');
</script>

<Page title={t(`error.${cause}.title`)}>
  <p class="muted">{t(`error.${cause}.advice`)}</p>
  <div class="row">
    {#if page.status !== 404}
      <button class="button" onclick={() => location.reload()}>{t('error.retry')}</button>
    {/if}
    <a class="button primary" href={resolve('/')}>{t('error.home')}</a>
  </div>
</Page>
