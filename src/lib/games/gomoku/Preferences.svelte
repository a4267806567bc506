<script lang="ts">
  import { t } from '$lib/i18n';
  import Switch from '$lib/ui/controls/Switch.svelte';
  import { confirmTaps, showNumbers } from './settings';
</script>

<Switch
  label={t('gomoku.preferences.confirmTaps')}
  detail={t('gomoku.preferences.confirmTapsDetail')}
  bind:checked={confirmTaps.value}
/>
<Switch label={t('gomoku.preferences.showNumbers')} bind:checked={showNumbers.value} />
