<!-- @component A button that asks for a file. Any file may be picked, as chat apps rename them. -->
<script lang="ts">
  let { label, onpick }: { label: string; onpick: (file: File) => void } = $props();
  let input: HTMLInputElement;

  function pick(): void {
    const file = input.files?.[0];
    // Otherwise, picking the same file again would go unheard.
    input.value = '';
    if (file) onpick(file);
  }
</script>

<button class="button" onclick={() => input.click()}>{label}</button>
<input type="file" hidden bind:this={input} onchange={pick} />
