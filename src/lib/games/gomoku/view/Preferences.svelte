<script lang="ts">
  import Switch from '$lib/ui/Switch.svelte';
  import { confirmTaps, showNumbers } from './settings';
  import { t } from './words';
</script>

<Switch label={t.confirmTaps} detail={t.confirmTapsDetail} bind:checked={confirmTaps.value} />
<Switch label={t.showNumbers} bind:checked={showNumbers.value} />
