<!-- @component How to install on an iPhone or iPad, where a page cannot ask for it. -->
<script lang="ts">
  import { catalogue } from '$lib/i18n/language.svelte';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { SHARE } from '$lib/ui/icons';
  import { t as ui } from '$lib/ui/words';

  let { onclose }: { onclose: () => void } = $props();

  const ADD = 'M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM12 8v8M8 12h8';
  const t = catalogue(
    {
      title: 'Install Recess',
      share: 'Tap Share in the browser’s toolbar or menu.',
      add: 'Choose “Add to Home Screen”.',
      records:
        'The installed app starts with no records. A backup from Settings brings yours along.',
    },
    {
      title: '安装课间',
      share: '轻点浏览器工具栏或菜单中的“共享”。',
      add: '选择“添加到主屏幕”。',
      records: '安装后的应用不会自动带上现有记录，可在“设置”里导出备份再导入。',
    },
  );
</script>

<Dialog title={t.title} closeLabel={ui.close} {onclose}>
  <ol class="stack">
    <li><Icon path={SHARE} size={28} />{t.share}</li>
    <li><Icon path={ADD} size={28} />{t.add}</li>
  </ol>
  <p class="muted">{t.records}</p>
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
