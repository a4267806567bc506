<!-- @component The result dialog's part about the record: whose it is, and whether it was saved. -->
<script lang="ts">
  import NameField from './NameField.svelte';
  import type { Recording } from './recording.svelte';
  import { t } from './words';

  let { recording }: { recording: Recording } = $props();

  // The fields keep what was typed, spaces and all; the record gets the trimmed name.
  // svelte-ignore state_referenced_locally
  const typed = $state([...recording.record.names]);

  function rename(player: number, name: string): void {
    typed[player] = name;
    void recording.rename(player, name);
  }
</script>

<div class="names">
  {#each typed.keys() as player (player)}
    <NameField
      label={typed.length === 1 ? t.name : t.nameOf(player + 1)}
      bind:value={() => typed[player], (name) => rename(player, name)}
    />
  {/each}
</div>

{#if recording.status === 'failed'}
  <p class="problem" role="alert">{t.recordFailed}</p>
  <button class="button" onclick={() => recording.save()}>{t.retry}</button>
{/if}

<style>
  .names {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 8px;
  }
</style>
