<script lang="ts">
  import { t } from '$lib/i18n';
  import Choice from '$lib/ui/controls/Choice.svelte';
  import type { Choices } from './choices';
  import ColourChoice from './ColourChoice.svelte';
  import RuleChoice from './RuleChoice.svelte';

  const SIZES = [15, 19, 20].map((value) => ({ value, label: `${value}×${value}` }));

  let { choices = $bindable() }: { choices: Choices } = $props();
</script>

{#if choices.mode === 'computer'}<ColourChoice bind:colour={choices.colour} />{/if}
<RuleChoice bind:rule={choices.rule} />
<Choice label={t('gomoku.size')} options={SIZES} bind:value={choices.size} />
