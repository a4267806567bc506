<!-- @component Who was ahead after each move: the more of a colour, the better it stood. Also the slider. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { advantageOf } from '../engine/coach/game-review';
  import type { Coach } from '../study/coach.svelte';
  import { FAULT_SIGNS, remarkOn } from '../study/remarks';
  import type { Study } from '../study/study.svelte';

  let { study, coach }: { study: Study; coach: Coach } = $props();

  const total = $derived(coach.reviewed.moves.length);
  const { done, turningPoint } = $derived(coach);
  const step = $derived(Math.min(study.stepInGame, total));

  const across = (moves: number): number => (moves / Math.max(total, 1)) * 100;
  const down = (advantage: number): number => 50 - advantage * 46;
  const points = $derived(
    coach.reviews.flatMap((review, index) =>
      review ? { move: index + 1, advantage: advantageOf(review), fault: review.fault } : [],
    ),
  );
  /** The graph grows from the end of the game. */
  const left = $derived(across((points.at(0)?.move ?? 1) - 1));
  const right = $derived(across(points.at(-1)?.move ?? 0));
  const curve = $derived(
    points.map(({ move, advantage }) => `L${across(move)} ${down(advantage)}`).join(''),
  );
</script>

<div class="graph">
  <input
    type="range"
    max={total}
    aria-label={t('gomoku.study.move')}
    aria-valuetext={remarkOn(study, coach)}
    bind:value={() => step, (wanted) => study.goInGame(wanted)}
  />
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <rect x={left} width={right - left} height="100" fill="#ece8de" />
    <path d="M{left} 100V50{curve}V100Z" fill="#111113" />
    <path
      d="M0 50H100"
      stroke="#8b8378"
      stroke-dasharray="3 3"
      vector-effect="non-scaling-stroke"
    />
  </svg>
  {#if done < total}<small>{t('gomoku.study.analysing', { done, all: total })}</small>{/if}
  <div class="now" style:left="{across(step)}%"></div>
  {#each points as { move, fault, advantage } (move)}
    {#if fault}
      <b
        class={[fault.kind, { turn: move === turningPoint }]}
        style:left="{across(move)}%"
        style:top="{down(advantage * 0.72)}%"
        aria-hidden="true"
      >
        {FAULT_SIGNS[fault.kind]}
      </b>
    {/if}
  {/each}
</div>

<style>
  .graph {
    position: relative;
    flex: 1;
    min-height: clamp(44px, 9cqh - 14px, 90px);
    margin-inline: 6px;
    forced-color-adjust: none;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: 6px;
    background: var(--raised);
    box-shadow: 0 0 0 1px var(--line-strong);
  }

  small {
    position: absolute;
    inset: 3px auto auto 6px;
    padding-inline: 4px;
    border-radius: 4px;
    background: var(--raised);
    color: var(--text);
    font-size: 0.72rem;
  }

  .now {
    position: absolute;
    inset-block: -3px;
    width: 3px;
    border-radius: 2px;
    background: #f0432a;
    translate: -50%;
  }

  b {
    position: absolute;
    width: 17px;
    border-radius: 50%;
    background: #f3c460;
    box-shadow: 0 0 0 1px #0008;
    color: #20160c;
    font-size: 11px;
    line-height: 17px;
    text-align: center;
    translate: -50% -50%;
  }

  .turn {
    box-shadow:
      0 0 0 2px #fff,
      0 0 0 4px #c2240e;
    scale: 1.15;
  }

  .losing-move {
    background: #c2240e;
    color: #fff;
  }

  .missed-win {
    background: #93b4ff;
  }

  /* Unseen, and wider by its thumb, so that its steps fall on the graph's. */
  input {
    position: absolute;
    inset: 0 -8px;
    z-index: 1;
    width: calc(100% + 16px);
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }

  input:focus-visible + svg {
    outline: 2px solid var(--text);
    outline-offset: 3px;
  }
</style>
