<script lang="ts">
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { catalogue } from '$lib/i18n/language.svelte';
  import Page from '$lib/ui/Page.svelte';

  const t = catalogue(
    {
      missing: ['No such page', 'The address may be mistyped or cut short.'],
      failed: ['This page did not load', 'Check the network and try again. Your records are safe.'],
      retry: 'Try again',
      home: 'Main menu',
    },
    {
      missing: ['没有这个页面', '网址可能有误或不完整。'],
      failed: ['页面加载失败', '请检查网络后重试。你的记录不受影响。'],
      retry: '重试',
      home: '主菜单',
    },
  );
  const [title, advice] = $derived(page.status === 404 ? t.missing : t.failed);
</script>

<Page {title}>
  <p class="muted">{advice}</p>
  <div class="row">
    {#if page.status !== 404}
      <button class="button" onclick={() => location.reload()}>{t.retry}</button>
    {/if}
    <a class="button primary" href={resolve('/')}>{t.home}</a>
  </div>
</Page>
