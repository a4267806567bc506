<!-- @component The result dialog's part about the record: whose it is, and whether it was saved. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { versus } from '$lib/records/share/rivalry';
  import type { Game } from '../contract/game';
  import { finalScoreText } from './final-score';
  import NameField from '../names/NameField.svelte';
  import { shownName } from '../names/names';
  import RecordActions from './RecordActions.svelte';
  import type { Recording } from '../saves/recording.svelte';
  import { downloadRecord } from './sharing';

  let { game, recording }: { game: Game; recording: Recording } = $props();

  const { record, run } = $derived(recording);

  // The fields keep what was typed, spaces and all; the record gets the trimmed name.
  // svelte-ignore state_referenced_locally
  const typed = $state([...recording.record.names]);

  function rename(player: number, name: string): void {
    typed[player] = name;
    void recording.rename(player, name);
  }
</script>

{#if run.rival}
  {const { by } = $derived(record.table)}
  {const verdict = $derived(versus(by, record, run.rival))}
  <p class={['verdict', verdict]}>
    {t(`run.versus.${verdict}`, {
      name: shownName(run.rival.name),
      mark: finalScoreText(by, run.rival),
    })}
  </p>
{/if}

<div class="names">
  {#each typed.keys() as player (player)}
    <NameField
      label={typed.length === 1 ? t('run.name') : t('run.nameOf', { player: player + 1 })}
      bind:value={() => typed[player], (name) => rename(player, name)}
    />
  {/each}
</div>

{#if recording.status.is === 'failed'}
  <p class="problem" role="alert">
    {t('storage.recordFailed', { cause: t(`storage.causes.${recording.status.cause}`) })}
  </p>
  <div class="row">
    <button class="button" onclick={() => recording.save()}>{t('run.retry')}</button>
    <button class="button" onclick={() => downloadRecord(record, run)}>{t('run.download')}</button>
  </div>
{:else}
  <RecordActions {game} {record} {run} />
{/if}

<style>
  .verdict {
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .won {
    color: var(--good);
  }

  .names {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 8px;
  }
</style>
