<script lang="ts">
  import Choice from '$lib/ui/controls/Choice.svelte';
  import { RULE_SETS, type RuleSet } from '../rules/lines';
  import { t } from './words';

  let { rule = $bindable() }: { rule: RuleSet } = $props();
</script>

<Choice
  label={t.rule}
  options={RULE_SETS.map((value) => ({ value, label: t.rules[value] }))}
  note={t.ruleNotes[rule]}
  bind:value={rule}
/>
