<!-- @component What set-up shows for a custom board and for the stages. -->
<script lang="ts">
  import type { Custom, Level, Mode } from '../rules/options';
  import CustomFields from '../setup/CustomFields.svelte';
  import StageChoice from '../setup/StageChoice.svelte';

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
{:else}
  <StageChoice {level} bind:stage />
{/if}
