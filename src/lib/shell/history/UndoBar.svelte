<!-- @component Offers to take edits back. Unlike a notice it waits, since several deletions take a while. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import Icon from '$lib/ui/Icon.svelte';
  import { CLOSE } from '$lib/ui/icons';
  import type { Edits } from './edits.svelte';

  let { edits }: { edits: Edits } = $props();

  const count = $derived(edits.made.length);
  const kinds = $derived(edits.made.map(({ kind }) => kind));
  const kind = $derived(kinds.every((it) => it === kinds[0]) ? kinds[0] : 'mixed');
</script>

<div class="holder" role="status">
  {#if count > 0}
    <div class="card">
      <p>{t(`history.edits.${kind}`, { count })}</p>
      <div class="buttons">
        <button class="button primary" onclick={() => edits.undo(1)}>{t('history.undo')}</button>
        {#if count > 1}
          <button class="button" onclick={() => edits.undo(count)}>{t('history.undoAll')}</button>
        {/if}
      </div>
      <button class="button quiet icon" aria-label={t('app.close')} onclick={() => edits.forget()}>
        <Icon path={CLOSE} size={18} />
      </button>
    </div>
  {/if}
</div>

<style>
  .holder {
    position: sticky;
    bottom: max(12px, env(safe-area-inset-bottom));
  }

  .card {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px;
    max-width: 30rem;
    margin: auto;
    padding: 8px 0 10px 14px;
    border-color: var(--line-strong);
    box-shadow: var(--shadow);
  }

  p {
    flex: 1;
    font-size: 0.9rem;
    line-height: 1.2;
  }

  .buttons {
    display: flex;
    gap: 6px;
  }

  .buttons .button {
    padding-inline: 10px;
  }
</style>
