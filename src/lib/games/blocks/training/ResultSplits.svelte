<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Play } from '$lib/shell/contract/play';
  import { seatOf } from '../live/seat.svelte';
  import type { BlocksTypes } from '../rules';
  import Splits from './Splits.svelte';

  let { play }: { play: Play<BlocksTypes> } = $props();

  const seat = $derived(seatOf(play, 0));
</script>

{#if seat.state.technique.splits.length > 1}
  <div>
    <p class="label" aria-hidden="true">{t('blocks.splits')}</p>
    <Splits play={seat} />
  </div>
{/if}

<style>
  div {
    font-size: 0.9rem;
    text-align: center;
  }

  p {
    font-size: 0.72rem;
  }
</style>
