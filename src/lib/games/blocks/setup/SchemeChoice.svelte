<script lang="ts">
  import { t } from '$lib/i18n';
  import Choice from '$lib/ui/controls/Choice.svelte';
  import { scheme, SCHEMES } from '../settings';
</script>

<Choice
  label={t('blocks.scheme')}
  options={SCHEMES.map((value) => ({ value, label: t(`blocks.schemes.${value}`) }))}
  bind:value={scheme.value}
/>
