<script lang="ts">
  import type { Component } from 'svelte';
  import { resolve } from '$app/paths';
  import type { Outcome, Table } from '$lib/core/rules';
  import { formatNumber, formatTicks } from '$lib/i18n/format';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { TROPHY } from '$lib/ui/icons';
  import Stat from '$lib/ui/Stat.svelte';
  import { t as ui } from '$lib/ui/words';
  import { t } from '../dialog-words';
  import type { Game, GameView, Start, SummaryProps } from '../contract/game';
  import { historyPath } from '../history/history-path';
  import type { Play } from '../contract/play';
  import RecordEntry from './RecordEntry.svelte';
  import type { Recording } from './recording.svelte';
  import { t as shell } from '../words';

  interface Props {
    game: Game;
    view: GameView;
    Summary: Component<SummaryProps>;
    play: Play;
    outcome: Outcome;
    table: Table;
    /** Null for a run that is not recorded. */
    recording: Recording | null;
    start: Start;
    onagain: () => void;
    onclose: () => void;
  }

  let { game, view, Summary, play, outcome, table, recording, start, onagain, onclose }: Props =
    $props();

  const byTime = $derived(table.by === 'time' && outcome.result === 'won');
  const earned = $derived(byTime || outcome.score > 0);
  const isBest = $derived(recording?.rank === 1 && earned);
  const standing = $derived.by(() => {
    if (recording?.status !== 'saved') return '';
    if (recording.rank === null) return t.unranked;
    if (!earned) return t.recorded;
    return isBest ? t.newBest : t.rank(recording.rank);
  });
</script>

<Dialog
  title={view.headline?.(play) ?? t.results[outcome.result]}
  closeLabel={t.seeBoard}
  {onclose}
>
  <div class="halves">
    <div class="stack">
      {#if table.by !== 'tally'}
        <div class="figures">
          {#if byTime}
            <Stat label={t.time} value={formatTicks(outcome.ticks + outcome.penalty, true)} />
          {:else}
            <Stat label={t.score} value={formatNumber(outcome.score)} />
          {/if}
          <p role="status" class={{ best: isBest }}>
            {#if isBest}<Icon path={TROPHY} />{/if}{standing}
          </p>
        </div>
      {/if}
      <Summary {play} {start} />
    </div>
    <div class="stack">
      {#if recording}<RecordEntry {game} {recording} />{/if}
      <button class="button large primary" data-first onclick={onagain}>{t.playAgain}</button>
      <div class="row">
        <a class="button" href={resolve(historyPath(game.id, table))}>{ui.history}</a>
        <a class="button" href={resolve('/')}>{shell.mainMenu}</a>
      </div>
    </div>
  </div>
</Dialog>

<style>
  .halves,
  .stack {
    display: contents;
  }

  /* A phone held sideways has room for the result beside what to do next, but not above it. */
  @media (min-width: 560px) and (max-height: 520px) {
    :global(dialog.card:has(.halves)) {
      width: min(44rem, 100vw - 24px);
    }

    .halves {
      display: grid;
      grid-template-columns: 1fr 1fr;
      gap: 20px;
    }

    .stack {
      display: grid;
      gap: 8px;
    }
  }

  .figures {
    --stat-size: 2.1rem;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 4px 12px;
    padding: 10px 14px;
    border-radius: var(--radius);
    background: var(--accent-wash);
  }

  p {
    display: flex;
    align-items: center;
    gap: 6px;
    color: var(--muted);
    font-weight: 600;
  }

  .best {
    color: var(--accent);
  }
</style>
