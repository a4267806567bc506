<script lang="ts">
  import { t } from '$lib/i18n';
  import Choice from '$lib/ui/controls/Choice.svelte';
  import { SETS } from '../pictures/sets';
  import { pictureChoice } from '../pictures/faces.svelte';
  import Preview from './Preview.svelte';
</script>

<Choice
  label={t('link.pictures')}
  options={(['auto', ...SETS] as const).map((value) => ({ value, label: t(`link.sets.${value}`) }))}
  bind:value={pictureChoice.value}
  --choice-width="5.5rem"
/>
{#if pictureChoice.value !== 'auto'}<Preview set={pictureChoice.value} />{/if}
