<!-- @component The stage to start from, among those reached. -->
<script lang="ts">
  import { catalogue } from '$lib/i18n/language.svelte';
  import type { Level } from '../rules/options';
  import { STAGES } from '../rules/stages';
  import { reachedStage } from './progress';
  import { t } from './words';

  const words = catalogue(
    { from: 'Start from', unranked: 'A later start is recorded, but not ranked.' },
    { from: '起始关卡', unranked: '中途开始的成绩会记录，但不参与排名。' },
  );

  let { level, stage = $bindable() }: { level: Level; stage: number } = $props();
  let reached = $state(1);

  $effect(() => {
    const asked = level;
    void reachedStage(asked).then((furthest) => {
      if (asked !== level) return;
      reached = furthest;
      stage = Math.min(stage, furthest);
    });
  });
</script>

<div class="stack" style:--gap="6px" role="group" aria-label={words.from}>
  <span class="label">{words.from}</span>
  <div class="stages">
    {#each STAGES.map((_, index) => index + 1) as number (number)}
      <button
        class={['button icon', { primary: number === stage }]}
        aria-label={t.stage(number)}
        aria-pressed={number === stage}
        disabled={number > reached}
        onclick={() => (stage = number)}
      >
        {number}
      </button>
    {/each}
  </div>
  {#if stage > 1}<small class="muted">{words.unranked}</small>{/if}
</div>

<style>
  .stages {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: 4px;
  }

  .primary {
    text-decoration: underline;
    text-underline-offset: 4px;
  }
</style>
