<script lang="ts">
  import { t } from '$lib/i18n';
  import FileButton from '$lib/ui/controls/FileButton.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { OPEN } from '$lib/ui/icons';
  import type { Opener } from '../study/opener.svelte';
  import { GRID } from './icons';
  import SavedStudies from './SavedStudies.svelte';

  let { opener }: { opener: Opener } = $props();
  let text = $state('');

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void opener.openText(text);
  }
</script>

<form class="stack" {onsubmit}>
  <p class="muted">{t('gomoku.study.formats')}</p>
  <FileButton main onpick={(file) => opener.openFile(file)}>
    <Icon path={OPEN} />{t('gomoku.study.chooseFile')}
  </FileButton>
  <button type="button" class="button" onclick={() => opener.openPosition()}>
    <Icon path={GRID} />{t('gomoku.study.emptyBoard')}
  </button>
  <label class="stack" style:--gap="4px">
    <span class="label">{t('gomoku.study.typeMoves')}</span>
    <textarea
      class="field"
      rows="2"
      placeholder="h8 i9 i7"
      autocapitalize="off"
      spellcheck="false"
      bind:value={text}></textarea>
  </label>
  {#if opener.problem}<p class="problem" role="alert">{opener.problem}</p>{/if}
  <button class="button">{t('gomoku.study.openText')}</button>
  <SavedStudies {opener} />
</form>

<style>
  textarea {
    resize: none;
  }

  .problem {
    overflow-wrap: anywhere;
  }
</style>
