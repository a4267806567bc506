<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';
  import { FOLDER } from '../icons';
  import type { Opener } from './opener.svelte';
  import { t } from './words';

  let { opener }: { opener: Opener } = $props();
  let picker: HTMLInputElement | undefined = $state();
  let text = $state('');

  function onchange(): void {
    const file = picker?.files?.[0];
    if (file) void opener.openFile(file);
    // Otherwise choosing the same file again, once it is mended, would do nothing.
    if (picker) picker.value = '';
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    opener.openText(text);
  }
</script>

<form class="stack" {onsubmit}>
  <p class="muted">{t.formats}</p>
  <!-- No `accept`: phones grey out files whose type they do not know, and SGF is one. -->
  <input type="file" hidden bind:this={picker} {onchange} />
  <button type="button" class="button large primary" data-first onclick={() => picker?.click()}>
    <Icon path={FOLDER} />{t.chooseFile}
  </button>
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
