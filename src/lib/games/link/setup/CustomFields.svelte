<!-- @component A custom board's choices, each with whatever makes it impossible. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import Choice from '$lib/ui/controls/Choice.svelte';
  import { GRAVITIES } from '../rules/gravity';
  import { CUSTOM_RANGES, customProblems, type Custom, type CustomProblem } from '../rules/options';

  const FIELDS = ['width', 'height', 'kinds', 'seconds'] as const;

  let { custom = $bindable() }: { custom: Custom } = $props();
  const id = $props.id();
  const problems = $derived(customProblems(custom));

  function explain(problem: CustomProblem): string {
    if (problem.kind === 'outOfRange')
      return t('link.customFields.outOfRange', { least: problem.least, most: problem.most });
    if (problem.kind === 'tooLarge') return t('link.customFields.tooLarge', { most: problem.most });
    if (problem.kind === 'oddCells')
      return t('link.customFields.oddCells', { cells: problem.cells });
    return t('link.customFields.tooManyKinds', { pairs: problem.pairs });
  }
</script>

<div class="fields">
  {#each FIELDS as field (field)}
    {const problem = $derived(problems[field])}
    <div>
      <label class="label" for="{id}-{field}">{t(`link.customFields.${field}`)}</label>
      <input
        id="{id}-{field}"
        class="field"
        type="number"
        inputmode="numeric"
        min={CUSTOM_RANGES[field][0]}
        max={CUSTOM_RANGES[field][1]}
        aria-invalid={problem !== undefined}
        aria-describedby="{id}-{field}-problem"
        bind:value={custom[field]}
      />
      <small id="{id}-{field}-problem" class="problem" aria-live="polite">
        {problem && explain(problem)}
      </small>
    </div>
  {/each}
</div>

<Choice
  label={t('link.customFields.gravity')}
  options={GRAVITIES.map((value) => ({ value, label: t(`link.gravities.${value}`) }))}
  bind:value={custom.gravity}
  --choice-width="22%"
/>

<style>
  .fields {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 3px 8px;
  }

  /* Fields side by side stay level when a label wraps. */
  .fields div {
    display: grid;
    grid-row: span 3;
    grid-template-rows: subgrid;
  }

  label {
    align-self: end;
  }
</style>
