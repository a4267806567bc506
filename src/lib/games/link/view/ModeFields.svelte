<!-- @component What set-up shows for the modes that have more to them than a difficulty. -->
<script lang="ts">
  import { dailyStreak } from '$lib/records/days';
  import type { Custom, Level, Mode } from '../rules/options';
  import CustomFields from './CustomFields.svelte';
  import { words } from './extra-words';
  import StageChoice from './StageChoice.svelte';

  interface Props {
    mode: Mode;
    level: Level;
    stage: number;
    custom: Custom;
  }

  let { mode, level, stage = $bindable(), custom = $bindable() }: Props = $props();
</script>

{#if mode === 'custom'}
  <CustomFields bind:custom />
{:else if mode === 'stages'}
  <StageChoice {level} bind:stage />
{:else}
  {#await dailyStreak('link').catch(() => 0) then days}<p>{words.dayStreak(days)}</p>{/await}
{/if}

<style>
  p {
    color: var(--accent);
    font-weight: 600;
  }
</style>
