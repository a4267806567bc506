<!--
  @component A button that asks for a file. Any file may be picked: chat apps rename them, and phones
  grey out the types that they do not know.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** Whether it is its dialog's main button. */
    main?: boolean;
    onpick: (file: File) => void;
    children: Snippet;
  }

  let { main = false, onpick, children }: Props = $props();
  let input: HTMLInputElement;

  function pick(): void {
    const file = input.files?.[0];
    // Otherwise, picking the same file again once it is mended would go unheard.
    input.value = '';
    if (file) onpick(file);
  }
</script>

<button
  type="button"
  class={['button', { 'large primary': main }]}
  data-first={main || undefined}
  onclick={() => input.click()}
>
  {@render children()}
</button>
<input type="file" hidden bind:this={input} onchange={pick} />
