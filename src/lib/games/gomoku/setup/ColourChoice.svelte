<script lang="ts">
  import { t } from '$lib/i18n';
  import Choice from '$lib/ui/controls/Choice.svelte';
  import { COLOURS, type Colour } from '../rules/board';

  let { colour = $bindable(), first = 'black' }: { colour: Colour; first?: Colour } = $props();
</script>

<Choice
  label={t('gomoku.yourColour')}
  options={COLOURS.map((value) => ({
    value,
    label: t(`gomoku.colours.${value}`),
    detail: value === first ? t('gomoku.movesFirst') : t('gomoku.movesSecond'),
  }))}
  bind:value={colour}
/>
