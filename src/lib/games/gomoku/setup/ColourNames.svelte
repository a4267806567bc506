<script lang="ts">
  import { t } from '$lib/i18n';
  import PairNames from '$lib/shell/names/PairNames.svelte';

  /** Black's name, then White's. */
  let { pair = $bindable() }: { pair: [string, string] } = $props();
</script>

<PairNames
  bind:pair
  sides={[t('gomoku.colours.black'), t('gomoku.colours.white')]}
  swapLabel={t('gomoku.swap')}
/>
