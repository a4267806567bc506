<!-- @component A chequered line across the field, as many rows up as there are lines to go. -->
<script lang="ts">
  import type { Play } from '$lib/shell/contract/play';
  import { VISIBLE_ROWS } from '../rules/field';
  import { goalOf } from '../rules/modes';
  import type { FieldTypes } from '../rules/state';

  let { play }: { play: Play<FieldTypes> } = $props();

  // Dig's finish is its floor.
  const goal = $derived(
    play.run.options.mode === 'dig' ? 0 : (goalOf(play.run.options).lines ?? 0),
  );
  const left = $derived(goal - play.state.lines);
</script>

{#if left > 0 && left < VISIBLE_ROWS}<div style:bottom="calc({left} * var(--cell))"></div>{/if}

<style>
  div {
    position: absolute;
    inset-inline: 0;
    height: calc(var(--cell) / 2);
    background: repeating-conic-gradient(#fff 0 25%, #0000 0 50%) 0 0 / calc(var(--cell) / 2)
      calc(var(--cell) / 2);
    opacity: 0.35;
  }
</style>
