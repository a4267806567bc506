<script lang="ts">
  import { t } from '$lib/i18n';
  import Choice from '$lib/ui/controls/Choice.svelte';
  import { COMMON_SIZES } from '../rules/board';

  let { size = $bindable() }: { size: number } = $props();
</script>

<Choice
  label={t('gomoku.size')}
  options={COMMON_SIZES.map((value) => ({ value, label: `${value}×${value}` }))}
  bind:value={size}
/>
