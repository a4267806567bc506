<!-- @component Whichever dialog one of a record's actions has asked for. -->
<script lang="ts">
  import type { Run } from '$lib/core/run';
  import type { RunRecord } from '$lib/records/record';
  import QrDialog from './QrDialog.svelte';
  import type { ShareDialog } from './record-actions';
  import TooLongDialog from './TooLongDialog.svelte';

  let {
    record,
    run,
    showing = $bindable(),
  }: { record: RunRecord; run: Run; showing: ShareDialog | null } = $props();

  const onclose = (): void => void (showing = null);
</script>

{#if showing === 'qrCode'}
  <QrDialog {run} {onclose} />
{:else if showing === 'tooLong'}
  <TooLongDialog {record} {run} {onclose} />
{/if}
