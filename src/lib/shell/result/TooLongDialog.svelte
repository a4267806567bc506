<!-- @component The other ways to share a run that does not fit in a link. -->
<script lang="ts">
  import type { Run } from '$lib/core/run';
  import { catalogue } from '$lib/i18n/language.svelte';
  import { dealOf } from '$lib/records/share/challenge-code';
  import type { RunRecord } from '$lib/records/record';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import { t as ui } from '$lib/ui/words';
  import { downloadRecord, shareLink } from './sharing';

  interface Props {
    record: RunRecord;
    run: Run;
    onclose: () => void;
  }

  let { record, run, onclose }: Props = $props();

  const t = catalogue(
    {
      title: 'This run is too long for a link',
      deal: 'Share the deal alone',
      aboutDeal: 'A link to the same start, without your moves or your score.',
      file: 'Download the run as a file',
      aboutFile: 'Your friend opens it under History, to watch it and take it on.',
    },
    {
      title: '这一局太长，链接装不下',
      deal: '只分享开局',
      aboutDeal: '链接里是同样的开局，不含你的操作和得分。',
      file: '下载为文件',
      aboutFile: '朋友在“历史记录”里打开它，就能观看并挑战。',
    },
  );

  // Marked, so that a friend who imports the file does not find it in their own rankings.
  const saveFile = (): Promise<void> => downloadRecord(record, { ...run, origin: 'imported' });
</script>

<Dialog title={t.title} closeLabel={ui.close} {onclose}>
  <button class="button" data-first onclick={() => shareLink(dealOf(run))}>{t.deal}</button>
  <p class="muted">{t.aboutDeal}</p>
  <button class="button" onclick={saveFile}>{t.file}</button>
  <p class="muted">{t.aboutFile}</p>
</Dialog>

<style>
  p {
    margin-top: -6px;
    font-size: 0.9rem;
  }
</style>
