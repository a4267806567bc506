<!-- @component A custom board's choices, each with whatever makes it impossible. -->
<script lang="ts">
  import { catalogue } from '$lib/i18n/language.svelte';
  import Choice from '$lib/ui/controls/Choice.svelte';
  import { GRAVITIES, turnGravity } from '../rules/gravity';
  import { CUSTOM_RANGES, customProblems, type Custom, type CustomProblem } from '../rules/options';
  import { isTurned } from './screen';
  import { windowSize } from './window-size';
  import { t } from './words';

  const FIELDS = ['width', 'height', 'kinds', 'seconds'] as const;

  const words = catalogue(
    {
      width: 'Width',
      height: 'Height',
      kinds: 'Kinds of picture',
      seconds: 'Seconds (0: no limit)',
      gravity: 'Gravity',
      outOfRange: (least: number, most: number) => `Enter a whole number from ${least} to ${most}.`,
      oddCells: (cells: number) => `${cells} tiles cannot all be paired. Make one side even.`,
      tooManyKinds: (pairs: number) => `This board holds only ${pairs} pairs.`,
    },
    {
      width: '宽',
      height: '高',
      kinds: '图案种数',
      seconds: '秒数（0 为不限时）',
      gravity: '重力',
      outOfRange: (least, most) => `请输入 ${least} 到 ${most} 的整数。`,
      oddCells: (cells) => `${cells} 张牌无法两两配对，宽和高要有一个是偶数。`,
      tooManyKinds: (pairs) => `这个棋盘只放得下 ${pairs} 对。`,
    },
  );

  let { custom = $bindable() }: { custom: Custom } = $props();
  const id = $props.id();
  const problems = $derived(customProblems(custom));
  const turned = $derived(isTurned(custom, windowSize()));

  function explain(problem: CustomProblem): string {
    if (problem.kind === 'outOfRange') return words.outOfRange(problem.least, problem.most);
    if (problem.kind === 'oddCells') return words.oddCells(problem.cells);
    return words.tooManyKinds(problem.pairs);
  }
</script>

<div class="fields">
  {#each FIELDS as field (field)}
    {const problem = $derived(problems[field])}
    <div>
      <label class="label" for="{id}-{field}">{words[field]}</label>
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
  label={words.gravity}
  options={GRAVITIES.map((value) => ({ value, label: t.gravities[value] }))}
  bind:value={
    () => turnGravity(custom.gravity, turned),
    (onScreen) => (custom.gravity = turnGravity(onScreen, turned))
  }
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
