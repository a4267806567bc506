<!-- @component Whether the app works offline yet, which release this is, and the way to a newer one. -->
<script lang="ts">
  import { catalogue } from '$lib/i18n/language.svelte';
  import { updates } from '$lib/platform/updates.svelte';

  const t = catalogue(
    {
      preparing: 'Getting ready to play offline…',
      ready: 'Ready to play offline',
      failed: 'Not ready offline: the download failed or storage is full.',
      unavailable: 'Offline play needs HTTPS and a browser that allows it.',
      version: 'Version',
      retry: 'Try again',
      update: 'Update now',
    },
    {
      preparing: '正在准备离线内容…',
      ready: '已可离线使用',
      failed: '暂时无法离线使用：下载失败或存储空间不足。',
      unavailable: '离线使用需要 HTTPS，且浏览器支持。',
      version: '版本',
      retry: '重试',
      update: '立即更新',
    },
  );
</script>

<div class="state">
  <div>
    <p role="status" class={{ problem: updates.offline === 'failed' }}>{t[updates.offline]}</p>
    <p class="label">{t.version} {updates.version}</p>
  </div>
  {#if updates.available}
    <button class="button primary" onclick={() => updates.accept()}>{t.update}</button>
  {:else if updates.offline === 'failed'}
    <button class="button" onclick={() => updates.check()}>{t.retry}</button>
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
