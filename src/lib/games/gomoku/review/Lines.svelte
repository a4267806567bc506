<!-- @component The engine's best lines. Pressing one adds it to the tree, to be stepped through. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatPercent } from '$lib/i18n/format';
  import { PAUSE, PLAY } from '$lib/ui/icons';
  import type { Line } from '../engine/coach/advice';
  import { toMove } from '../rules/game';
  import { pointName } from '../rules/notation';
  import { showAnalysis } from '../settings';
  import type { Coach } from '../study/coach.svelte';
  import type { Study } from '../study/study.svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    study: Study;
    coach: Coach;
    /** Hears which line the mouse is over. */
    onpoint: (line: Line | null) => void;
  }

  let { study, coach, onpoint }: Props = $props();

  const { game } = $derived(study);
  const depth = $derived(coach.lines.at(0)?.depth);
  const state = $derived(!showAnalysis.value ? 'off' : game.ending ? 'over' : 'thinking');

  function verdictOf({ forcedWin, chance }: Line): string {
    if (!forcedWin) return formatPercent(chance);
    return t(`gomoku.study.${forcedWin.winner === toMove(game) ? 'winIn' : 'lossIn'}`, forcedWin);
  }
</script>

<section aria-label={t('gomoku.study.panels.lines')}>
  <div class="lines">
    {#if coach.lost}
      <p class="problem" role="alert">{t('gomoku.study.analysisLost')}</p>
      <button class="button" onclick={() => (coach.lost = false)}>{t('gomoku.retry')}</button>
    {:else}
      {#each coach.lines as line, rank (rank)}
        {const [first, ...rest] = $derived(line.moves.map((point) => pointName(game.size, point)))}
        <button
          class={['line', { best: rank === 0 }]}
          onclick={() => study.follow(line.moves)}
          onpointermove={({ pointerType }) => pointerType === 'mouse' && onpoint(line)}
          onpointerleave={() => onpoint(null)}
        >
          <b>{first}</b>
          <strong>{verdictOf(line)}</strong>
          <span>{rest.join(' ')}</span>
        </button>
      {:else}
        <p class="muted">{t(`gomoku.study.engine.${state}`)}</p>
      {/each}
    {/if}
  </div>
  <div class="side">
    <IconButton
      label={showAnalysis.value ? t('gomoku.study.stopEngine') : t('gomoku.study.startEngine')}
      icon={showAnalysis.value ? PAUSE : PLAY}
      onclick={() => (showAnalysis.value = !showAnalysis.value)}
    />
    {#if depth}<small class="muted">{t('gomoku.study.depth')} <b>{depth}</b></small>{/if}
  </div>
</section>

<style>
  section {
    display: flex;
    gap: 6px;
    font-size: min(1rem, 5cqmin);
  }

  .lines {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / repeat(3, minmax(0, 1fr));
    gap: 4px;
  }

  p {
    grid-column: 1 / -1;
    place-self: center;
    text-align: center;
  }

  p.problem {
    grid-column: span 2;
  }

  .line {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    justify-items: center;
    gap: 2px;
    padding: 6px 4px;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    line-height: 1.2;
    cursor: pointer;
  }

  .line b {
    min-width: 2.5em;
    border-radius: 1em;
    background: #d6e6ff;
    color: #10306f;
    text-align: center;
  }

  .best b {
    background: #1d4fb8;
    color: #fff;
  }

  strong {
    font-family: var(--display);
    font-weight: 800;
  }

  span {
    /* Whole lines only, where the browser can round. */
    max-height: 100%;
    max-height: round(down, 100%, 1lh);
    overflow: hidden;
    color: var(--muted);
    font-size: 0.8em;
  }

  .side {
    display: grid;
    align-content: start;
    gap: 6px;
    width: var(--touch);
    line-height: 1.15;
    text-align: center;
  }

  small b {
    display: block;
    color: var(--text);
    font: 800 1.4em var(--display);
  }

  @container room (aspect-ratio > 1.2) and (min-height: 680px) {
    .lines {
      grid-template: repeat(3, var(--touch)) / minmax(0, 1fr);
    }

    p:only-child {
      grid-row: 1 / -1;
    }

    .line {
      grid-template: minmax(0, 1fr) / auto minmax(2.6em, auto) minmax(0, 1fr);
      place-items: center start;
      gap: 8px;
      padding: 2px 8px;
      text-align: start;
    }

    strong {
      white-space: nowrap;
    }

    span {
      max-height: 2.4em;
    }
  }
</style>
