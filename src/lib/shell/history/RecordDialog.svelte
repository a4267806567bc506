<!-- @component One record, and all that can be done with it. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import * as v from 'valibot';
  import { resolve } from '$app/paths';
  import { runSchema, type Run } from '$lib/core/run';
  import { t } from '$lib/i18n';
  import { findGame, getGames } from '../contract/games';
  import { formatDate, formatNumber, formatTicks } from '$lib/i18n/format';
  import NameField from '../names/NameField.svelte';
  import Verdict from '../race/Verdict.svelte';
  import RecordActions from '../result/RecordActions.svelte';
  import { isReviewable } from '../contract/game';
  import { loadReplay } from '$lib/records/db/records';
  import type { RunRecord } from '$lib/records/record';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import { confirm } from '$lib/ui/overlays/question.svelte';
  import Stat from '$lib/ui/Stat.svelte';
  import type { Edits } from './edits.svelte';
  import type { NameTable } from './table-names';
  import { marks, raceVerdict, winner } from './record-text';

  interface Props {
    record: RunRecord;
    nameTable: NameTable;
    edits: Edits;
    onclose: () => void;
  }

  let { record, nameTable, edits, onclose }: Props = $props();

  const typed = $state(untrack(() => [...record.names]));
  const names = $derived(typed.map((name) => name.trim()));
  const games = getGames();
  const game = $derived(findGame(games, record.game));
  const named = $derived(nameTable(record.game, record.table));

  let run: Run | null = $state.raw(null);
  let lost: 'history.replayLost' | 'challenge.problems.unreadable' | null = $state(null);

  onMount(async () => {
    try {
      const parsed = v.safeParse(runSchema, await loadReplay(record.id));
      if (parsed.success) run = parsed.output;
      else lost = 'history.replayLost';
    } catch {
      lost = 'challenge.problems.unreadable';
    }
  });

  async function rename(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await edits.rename(record, names)) onclose();
  }

  async function remove(): Promise<void> {
    if ((await confirm('history.deleting')) && (await edits.delete(record))) onclose();
  }
</script>

<div data-game={record.game}>
  <Dialog title={named.game} closeLabel={t('app.close')} {onclose}>
    <p class="muted">
      {[named.mode, named.level, ...marks(games, record)].filter(Boolean).join(' · ')}
    </p>
    {#if record.rival}
      <h3>{raceVerdict(record)}</h3>
      <Verdict {record} rival={record.rival} />
    {/if}
    <div class="figures">
      {#if record.table.by === 'tally'}
        <Stat label={t('history.winner')} value={winner(record, nameTable)} />
      {:else}
        <Stat label={t('run.score')} value={formatNumber(record.score)} />
      {/if}
      <Stat
        label={t('run.time')}
        value={formatTicks(record.ticks + record.penalty, record.table.by === 'time')}
      />
      <Stat label={t('history.date')} value={formatDate(record.date)} />
    </div>
    {#if lost}
      <p class="problem">{t(lost)}</p>
    {:else}
      <RecordActions {game} {record} {run} />
    {/if}
    {#if isReviewable(game) && !lost}
      <a class="button" href={resolve(`/${record.game}/review/?record=${record.id}`)}>
        {t('history.review')}
      </a>
    {/if}
    <form class="stack" onsubmit={rename}>
      {#each typed.keys() as player (player)}
        <NameField
          label={typed.length === 1 ? t('run.name') : t('run.nameOf', { player: player + 1 })}
          bind:value={typed[player]}
        />
      {/each}
      <div class="row">
        <button class="button" disabled={names.every((name, at) => name === record.names[at])}>
          {t('history.rename')}
        </button>
        <button class="button danger" type="button" onclick={remove}>{t('history.delete')}</button>
      </div>
    </form>
  </Dialog>
</div>

<style>
  .muted {
    margin-top: -8px;
  }

  h3 {
    text-align: center;
  }

  .figures {
    --stat-size: 1.1rem;
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 4px 12px;
    padding: 10px 14px;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--accent-wash);
  }
</style>
