<script lang="ts">
  import { catalogue } from '$lib/i18n/language.svelte';
  import Switch from '$lib/ui/controls/Switch.svelte';
  import { confirmTaps, showNumbers } from './settings';

  const t = catalogue(
    {
      confirmTaps: 'Tap twice to play',
      confirmTapsDetail: 'On a touch screen, the first tap shows where the stone will go.',
      showNumbers: 'Move numbers',
    },
    {
      confirmTaps: '点两下落子',
      confirmTapsDetail: '在触摸屏上，第一下先预览落子的位置。',
      showNumbers: '显示手数',
    },
  );
</script>

<Switch label={t.confirmTaps} detail={t.confirmTapsDetail} bind:checked={confirmTaps.value} />
<Switch label={t.showNumbers} bind:checked={showNumbers.value} />
