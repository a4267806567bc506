<script lang="ts">
  import Choice from '$lib/ui/controls/Choice.svelte';
  import { scheme, SCHEMES } from './settings';
  import { t } from './words';
</script>

<Choice
  label={t.scheme}
  options={SCHEMES.map((value) => ({ value, label: t.schemes[value] }))}
  bind:value={scheme.value}
/>
