<!-- @component Whose record it is. Each letter is saved as it is typed. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import NameField from '../names/NameField.svelte';
  import type { Recording } from '../saves/recording.svelte';

  let { recording }: { recording: Recording } = $props();

  // The fields keep what was typed, spaces and all; the record gets the trimmed name.
  // svelte-ignore state_referenced_locally
  const typed = $state([...recording.record.names]);

  function rename(player: number, name: string): void {
    typed[player] = name;
    void recording.rename(player, name);
  }
</script>

<div>
  {#each typed.keys() as player (player)}
    <NameField
      label={typed.length === 1 ? t('run.name') : t('run.nameOf', { player: player + 1 })}
      bind:value={() => typed[player], (name) => rename(player, name)}
    />
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 8px;
  }

  div :global(label:only-child) {
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 10px;
  }
</style>
