<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$lib/i18n';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import type { Desk } from '../../study/desk.svelte';
  import type { GameTree } from '../../tree/tree';

  const LONGEST_TITLE = 60;

  let { desk, tree, onclose }: { desk: Desk; tree: GameTree; onclose: () => void } = $props();

  let title = $state(
    untrack(
      () => desk.title || Object.values(tree.names).filter(Boolean).join(' – ') || tree.event,
    ).slice(0, LONGEST_TITLE),
  );

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    desk.save(title.trim());
    onclose();
  }
</script>

<Dialog title={t('gomoku.study.save')} closeLabel={t('app.close')} {onclose}>
  <form class="stack" {onsubmit}>
    <label class="stack" style:--gap="4px">
      <span class="label">{t('gomoku.study.title')}</span>
      <input
        class="field"
        required
        pattern=".*\S.*"
        maxlength={LONGEST_TITLE}
        data-first
        bind:value={title}
      />
    </label>
    <p class="muted">{t('gomoku.study.saveNote')}</p>
    <button class="button primary">{t('gomoku.study.saveNow')}</button>
  </form>
</Dialog>
