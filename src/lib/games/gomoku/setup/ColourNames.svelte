<script lang="ts">
  import { t } from '$lib/i18n';
  import PairNames from '$lib/shell/names/PairNames.svelte';
  import type { Colour } from '../rules/board';

  interface Props {
    /** The player who begins comes first. */
    pair: [string, string];
    /** Whether the colours are still to be chosen. */
    swap2?: boolean;
  }

  let { pair = $bindable(), swap2 = false }: Props = $props();

  const side = (colour: Colour): string =>
    swap2 ? t(`gomoku.swap2.sides.${colour}`) : t(`gomoku.colours.${colour}`);
</script>

<PairNames
  bind:pair
  sides={[side('black'), side('white')]}
  swapLabel={swap2 ? t('gomoku.swap2.swapRoles') : t('gomoku.swap')}
/>
