<!-- @component The comment on the position. However the dialog is closed, what was typed is kept. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$lib/i18n';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import type { Study } from '../../study/study.svelte';

  let { study, onclose }: { study: Study; onclose: () => void } = $props();

  const before = untrack(() => study.node.comment ?? '');
  let comment = $state(before);

  function close(): void {
    if (comment !== before) study.setComment(comment);
    onclose();
  }
</script>

<Dialog title={t('gomoku.study.comment')} onclose={close}>
  <textarea
    class="field"
    rows="7"
    aria-label={t('gomoku.study.comment')}
    data-first
    bind:value={comment}></textarea>
  <button class="button primary" onclick={close}>{t('gomoku.study.done')}</button>
</Dialog>

<style>
  textarea {
    padding-block: 8px;
    resize: none;
  }
</style>
