<script lang="ts">
  import { t } from '$lib/i18n';
  import Choice from '$lib/ui/controls/Choice.svelte';
  import { RULE_SETS, type RuleSet } from '../rules/lines';

  let { rule = $bindable() }: { rule: RuleSet } = $props();
</script>

<Choice
  label={t('gomoku.rule')}
  options={RULE_SETS.map((value) => ({ value, label: t(`gomoku.rules.${value}`) }))}
  note={t(`gomoku.ruleNotes.${rule}`)}
  bind:value={rule}
/>
