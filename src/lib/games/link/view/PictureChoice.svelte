<script lang="ts">
  import Choice from '$lib/ui/controls/Choice.svelte';
  import { SETS } from '../pictures/sets';
  import { pictureChoice } from './pictures.svelte';
  import { t } from './words';
</script>

<Choice
  label={t.pictures}
  options={(['auto', ...SETS] as const).map((value) => ({ value, label: t.sets[value] }))}
  bind:value={pictureChoice.value}
  --choice-width="5.5rem"
/>
