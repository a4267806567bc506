<script lang="ts">
  import { resolve } from '$app/paths';
  import type { Outcome, Table } from '$lib/core/rules';
  import { t } from '$lib/i18n';
  import { formatNumber, formatTicks } from '$lib/i18n/format';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { TROPHY } from '$lib/ui/icons';
  import Stat from '$lib/ui/Stat.svelte';
  import type { Game, GameView, Start } from '../contract/game';
  import { historyPath } from '../history/history-path';
  import type { Play } from '../contract/play';
  import RecordEntry from './RecordEntry.svelte';
  import type { Recording } from '../saves/recording.svelte';

  interface Props {
    game: Game;
    view: GameView;
    play: Play;
    outcome: Outcome;
    table: Table;
    /** Null for a run that is not recorded. */
    recording: Recording | null;
    start: Start;
    onagain: () => void;
    onclose: () => void;
  }

  let { game, view, play, outcome, table, recording, start, onagain, onclose }: Props = $props();

  const byTime = $derived(table.by === 'time' && outcome.result === 'won');
  const earned = $derived(byTime || outcome.score > 0);
  const status = $derived(recording?.status);
  const isBest = $derived(status?.is === 'saved' && status.rank === 1 && earned);
  const standing = $derived.by(() => {
    if (status?.is !== 'saved') return '';
    if (recording?.record.standing === undefined) return t('run.unranked');
    if (!earned || status.rank === null) return t('run.recorded');
    return isBest ? t('run.newBest') : t('run.rank', { rank: status.rank });
  });
</script>

<Dialog
  title={view.headline?.(play) ?? t(`run.results.${outcome.result}`)}
  closeLabel={t('run.seeBoard')}
  unasked
  {onclose}
>
  <div class="halves">
    <div class="stack">
      {#if table.by !== 'tally'}
        <div class="figures">
          {#if byTime}
            <Stat
              label={t('run.time')}
              value={formatTicks(outcome.ticks + outcome.penalty, true)}
            />
          {:else}
            <Stat label={t('run.score')} value={formatNumber(outcome.score)} />
          {/if}
          <p role="status" class={{ best: isBest }}>
            {#if isBest}<Icon path={TROPHY} />{/if}{standing}
          </p>
        </div>
      {/if}
      <view.Summary {play} {start} />
    </div>
    <div class="stack">
      {#if recording}<RecordEntry {game} {recording} />{/if}
      <button class="button large primary" data-first onclick={onagain}>
        {t('run.playAgain')}
      </button>
      <div class="row">
        <a class="button" href={resolve(historyPath(game.id, table))}>{t('app.history')}</a>
        <a class="button" href={resolve('/')}>{t('run.mainMenu')}</a>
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
