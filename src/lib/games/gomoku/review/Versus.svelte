<!-- @component Two names on one line. Each is cut short by itself, so a long one never hides the other. -->
<script lang="ts">
  import { shownNames } from '../names';
  import type { Names } from '../tree/tree';

  let { names }: { names: Names } = $props();

  const { black, white } = $derived(shownNames(names));
</script>

<span class="versus"><span>{black}</span> – <span>{white}</span></span>

<style>
  .versus {
    display: grid;
    grid-template-columns: minmax(0, max-content) auto minmax(0, max-content);
    justify-content: start;
    gap: 0.3em;
  }

  .versus span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
