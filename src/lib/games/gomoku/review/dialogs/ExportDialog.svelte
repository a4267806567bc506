<script lang="ts">
  import { t } from '$lib/i18n';
  import { download } from '$lib/platform/files';
  import { today } from '$lib/platform/today';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import { share } from '$lib/ui/share';
  import { makeMoveList } from '../../formats/move-list';
  import { makeSgf } from '../../formats/sgf';
  import type { GameTree } from '../../tree/tree';

  let { tree, onclose }: { tree: GameTree; onclose: () => void } = $props();

  const list = $derived(makeMoveList(tree));

  function save(extension: string, type: string, text: string): void {
    download(`gomoku-${today()}.${extension}`, new Blob([text], { type }));
  }
</script>

<Dialog title={t('gomoku.export')} closeLabel={t('app.close')} {onclose}>
  <textarea class="field" rows="5" readonly aria-label={t('gomoku.moveList')} value={list.trim()}
  ></textarea>
  <button class="button primary" data-first onclick={() => share({ text: list })}>
    {t('gomoku.study.shareList')}
  </button>
  <div class="row">
    <button class="button" onclick={() => save('sgf', 'application/x-go-sgf', makeSgf(tree))}>
      {t('gomoku.study.saveSgf')}
    </button>
    <button class="button" onclick={() => save('txt', 'text/plain', list)}>
      {t('gomoku.study.saveList')}
    </button>
  </div>
  <p class="muted">{t('gomoku.study.exportNote')}</p>
</Dialog>

<style>
  textarea {
    resize: none;
  }
</style>
