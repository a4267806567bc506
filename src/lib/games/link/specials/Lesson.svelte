<!-- @component One special on a sample tile, and what it does in a line. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import TileFace from '../board/TileFace.svelte';
  import type { Face } from '../pictures/faces.svelte';
  import type { Board } from '../rules/board';
  import { MECHANICS } from '../rules/mechanics';
  import type { SpecialName } from '../rules/mechanics/mechanic';

  let { name, board, face }: { name: SpecialName; board: Board; face?: Face } = $props();

  const specials = $derived(
    [...board.specials.values()].filter((it) => it.name === name).slice(0, 1),
  );
</script>

<span class="lesson">
  <span class="sample">
    {#if face}<TileFace {face} {specials} concealed={MECHANICS[name].hides} />{/if}
  </span>
  {t(`link.specials.${name}.lesson`)}
</span>

<style>
  .lesson {
    display: inline-flex;
    align-items: center;
    flex-direction: var(--lesson-direction, row);
    gap: 4px 10px;
    padding-inline: 6px;
    text-align: var(--lesson-align, start);
  }

  .sample {
    --tile: 34px;
    --height: 34px;
    flex: none;
    width: var(--tile);
    height: var(--tile);
  }
</style>
