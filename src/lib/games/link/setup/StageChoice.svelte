<!-- @component The stage to start from, among those reached. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { STAGES } from '../rules/stages';

  let { reached, stage = $bindable() }: { reached: number; stage: number } = $props();
</script>

<div class="stack" style:--gap="6px" role="group" aria-label={t('link.stageChoice.from')}>
  <span class="label">{t('link.stageChoice.from')}</span>
  <div class="stages">
    {#each STAGES.map((_, index) => index + 1) as number (number)}
      <button
        type="button"
        class={['button icon', { primary: number === stage }]}
        aria-label={t('link.stage', { stage: number })}
        aria-pressed={number === stage}
        disabled={number > reached}
        onclick={() => (stage = number)}
      >
        {number}
      </button>
    {/each}
  </div>
  {#if stage > 1}<small class="muted">{t('link.stageChoice.unranked')}</small>{/if}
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
