<script lang="ts">
  import FileButton from '$lib/ui/controls/FileButton.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { FOLDER } from '../icons';
  import type { Opener } from './opener.svelte';
  import { t } from './words';

  let { opener }: { opener: Opener } = $props();
  let text = $state('');

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    opener.openText(text);
  }
</script>

<form class="stack" {onsubmit}>
  <p class="muted">{t.formats}</p>
  <FileButton main onpick={(file) => opener.openFile(file)}>
    <Icon path={FOLDER} />{t.chooseFile}
  </FileButton>
  <label class="stack" style:--gap="4px">
    <span class="label">{t.typeMoves}</span>
    <textarea
      class="field"
      rows="3"
      placeholder="h8 i9 i7"
      autocapitalize="off"
      spellcheck="false"
      bind:value={text}></textarea>
  </label>
  {#if opener.problem}<p class="problem" role="alert">{opener.problem}</p>{/if}
  <button class="button">{t.openText}</button>
</form>

<style>
  textarea {
    resize: none;
  }

  .problem {
    overflow-wrap: anywhere;
  }
</style>
