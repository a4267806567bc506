<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$lib/i18n';
  import { formatDate } from '$lib/i18n/format';
  import { shownText } from '$lib/i18n/player-text';
  import { confirm } from '$lib/ui/overlays/question.svelte';
  import type { StudyDocument } from '../study/desk.svelte';
  import type { Opener } from '../study/opener.svelte';
  import IconButton from './IconButton.svelte';
  import { DELETE } from './icons';

  let { opener }: { opener: Opener } = $props();
  let listing = $state.raw(untrack(() => opener.desk.list()));

  const titleOf = ({ value }: StudyDocument): string =>
    shownText(value.title, 60) || t('gomoku.study.untitled');

  async function remove(document: StudyDocument): Promise<void> {
    if (!(await confirm('gomoku.study.deleting', { title: titleOf(document) }))) return;
    opener.desk.delete(document);
    listing = opener.desk.list();
  }
</script>

{#await listing then documents}
  {#if documents.length > 0}<h2 class="label">{t('gomoku.study.saved')}</h2>{/if}
  {#each documents as document (document.id)}
    <div>
      <button type="button" class="button" onclick={() => opener.openSaved(document)}>
        <span>{titleOf(document)}</span>
        <small class="muted">{formatDate(document.value.changed)}</small>
      </button>
      <IconButton
        label={t('gomoku.study.deleteStudy', { title: titleOf(document) })}
        icon={DELETE}
        onclick={() => remove(document)}
      />
    </div>
  {/each}
{:catch}
  <p class="problem">{t('gomoku.study.studiesUnreadable')}</p>
{/await}

<style>
  div {
    display: flex;
    gap: 6px;
  }

  button {
    flex: 1;
    justify-content: space-between;
    text-align: start;
    overflow-wrap: anywhere;
  }

  small {
    flex: none;
    font-weight: 400;
  }
</style>
