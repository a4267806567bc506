<!-- @component Under a replay: the figures of technique that the bar above it lacks, and the latest split. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Play } from '$lib/shell/contract/play';
  import { isRace, isTraining } from '../rules/modes';
  import { piecesPerSecond, type FieldTypes } from '../rules/state';
  import { keysPerPiece } from '../rules/technique';
  import Splits from './Splits.svelte';

  let { play }: { play: Play<FieldTypes> } = $props();

  const keys = $derived(keysPerPiece(play.state).toFixed(2));
  const pace = $derived(piecesPerSecond(play.state).toFixed(2));
  const faults = $derived(play.state.technique.faults);
</script>

<div class="display">
  <span class="muted">{t('blocks.keyRate', { keys })}</span>
  {#if !isTraining(play.run.options)}
    <span class="muted">{t('blocks.pace', { pieces: pace })}</span>
    <span class="muted">{t('blocks.faultCount', { count: faults })}</span>
  {/if}
  {#if isRace(play.run.options)}<Splits {play} shown={1} />{/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 1.2em;
    font-size: 0.85rem;
    font-variant-numeric: tabular-nums;
  }

  @media (orientation: landscape) and (max-height: 520px) {
    div {
      width: 8rem;
    }
  }
</style>
