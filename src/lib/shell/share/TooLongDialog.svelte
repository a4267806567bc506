<!-- @component The other ways to share a run that does not fit in a link. -->
<script lang="ts">
  import type { Run } from '$lib/core/run';
  import { t } from '$lib/i18n';
  import { dealOf } from '$lib/records/share/challenge-code';
  import type { RunRecord } from '$lib/records/record';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import { downloadRecord, shareLink } from './sharing';

  interface Props {
    record: RunRecord;
    run: Run;
    onclose: () => void;
  }

  let { record, run, onclose }: Props = $props();

  // Marked, so that a friend who imports the file does not find it in their own rankings.
  const saveFile = (): Promise<void> => downloadRecord(record, { ...run, origin: 'imported' });
</script>

<Dialog title={t('tooLong.title')} closeLabel={t('app.close')} {onclose}>
  <button class="button" data-first onclick={() => shareLink(dealOf(run))}>
    {t('tooLong.deal')}
  </button>
  <p class="muted">{t('tooLong.aboutDeal')}</p>
  <button class="button" onclick={saveFile}>{t('tooLong.file')}</button>
  <p class="muted">{t('tooLong.aboutFile')}</p>
</Dialog>

<style>
  p {
    margin-top: -6px;
    font-size: 0.9rem;
  }
</style>
