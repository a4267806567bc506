<!-- @component How to install on an iPhone or iPad, where a page cannot ask for it. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { SHARE } from '$lib/ui/icons';

  let { onclose }: { onclose: () => void } = $props();

  const ADD = 'M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM12 8v8M8 12h8';
</script>

<Dialog title={t('install.title')} closeLabel={t('app.close')} {onclose}>
  <ol class="stack">
    <li><Icon path={SHARE} size={28} />{t('install.share')}</li>
    <li><Icon path={ADD} size={28} />{t('install.add')}</li>
  </ol>
  <p class="muted">{t('install.records')}</p>
</Dialog>

<style>
  ol {
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 12px;
    border-radius: var(--radius);
    background: var(--raised);
  }
</style>
