<!-- @component The streaks that the next clear would build on. The run's state is spoken; only danger is shown. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { TICKS_PER_SECOND } from '$lib/core/rules';
  import { t } from '$lib/i18n';
  import type { Play } from '$lib/shell/contract/play';
  import { isHigh } from '../rules/field';
  import { hasTwoFields, isTraining } from '../rules/modes';
  import { attackPerMinute, piecesPerSecond, type FieldTypes } from '../rules/state';
  import { keysPerPiece } from '../rules/technique';

  let { play, showPace }: { play: Play<FieldTypes>; showPace?: boolean } = $props();

  const danger = $derived(play.phase.is === 'playing' && isHigh(play.state.field));
  const combo = $derived(Math.max(0, play.state.streaks.clears - 1));
  const difficult = $derived(play.state.streaks.difficult);
  /** Grows with each piece and each second. A rate that changed on every tick could not be read. */
  const beat = $derived(play.state.counts.pieces + Math.floor(play.state.ticks / TICKS_PER_SECOND));
  /** Where the bar above already has the pace, this has the keys. */
  const rates = $derived.by(() => {
    void beat;
    const state = untrack(() => play.state);
    if (isTraining(state.options)) {
      return [t('blocks.keyRate', { keys: keysPerPiece(state).toFixed(2) })];
    }
    const pace = t('blocks.pace', { pieces: piecesPerSecond(state).toFixed(2) });
    if (!hasTwoFields(state.options)) return [pace];
    return [t('blocks.attackRate', { rows: attackPerMinute(state).toFixed(1) }), pace];
  });
</script>

<div>
  <p role="status" class={danger ? 'danger' : 'visually-hidden'}>
    {t(`blocks.states.${danger ? 'high' : play.phase.is}`)}
  </p>
  <p class={['streak', { off: combo < 1 }]}>{t('blocks.combo', { steps: combo })}</p>
  <p class={['streak', { off: difficult < 1 }]}>
    <abbr title={t('blocks.backToBack')}>B2B</abbr>{difficult > 1 ? ` ×${difficult - 1}` : ''}
  </p>
  {#if showPace}{#each rates as rate, index (index)}<p>{rate}</p>{/each}{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    margin-top: auto;
  }

  p {
    padding-block: 0.25em;
    border-radius: 8px;
    color: var(--muted);
    font-size: clamp(11px, var(--cell) * 0.45, 18px);
    font-weight: 700;
    text-align: center;
    white-space: nowrap;
  }

  abbr {
    text-decoration: none;
  }

  .streak {
    background: var(--accent-wash);
    color: var(--accent);
  }

  .off {
    visibility: hidden;
  }

  .danger {
    background: var(--danger);
    color: var(--on-accent);
  }
</style>
