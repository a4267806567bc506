<!-- @component How the game went, and the ways to see how it might have gone. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { offerFocus } from '$lib/ui/overlays/focus';
  import type { Coach } from '../study/coach.svelte';
  import type { Study } from '../study/study.svelte';
  import Graph from './Graph.svelte';

  interface Props {
    study: Study;
    coach: Coach;
    /** Whether it has come back after a second try, which took the focus with it. */
    resumed: boolean;
    onplayon: () => void;
    onretry: () => void;
  }

  let { study, coach, resumed, onplayon, onretry }: Props = $props();

  /** At the end of a lost game, the first stop is where it was lost. */
  const turningPoint = $derived(
    study.step === study.mainLine.moves.length && !study.inVariation && !coach.fault
      ? coach.turningPoint
      : null,
  );
  const next = $derived(turningPoint ?? coach.nextFault);

  function switchLine(): void {
    // Back to the move that the variation replaced.
    if (study.inVariation) study.goInGame(study.stepInGame + 1);
    else if (coach.fault) study.follow(coach.fault.betterLine, study.step - 1);
  }
</script>

<section aria-label={t('gomoku.study.panels.mistakes')}>
  <Graph {study} {coach} />
  <div>
    <button
      class={['button', { primary: turningPoint }]}
      aria-disabled={next === null}
      onclick={() => next && study.goInGame(next)}
      {@attach resumed && offerFocus}
    >
      {turningPoint ? t('gomoku.study.turningPoint') : t('gomoku.study.nextFault')}
    </button>
    <button
      class={['button', { primary: coach.fault }]}
      aria-disabled={!coach.fault}
      onclick={() => coach.fault && onretry()}
    >
      {t('gomoku.study.tryAgain')}
    </button>
    <button class="button" aria-disabled={!coach.fault && !study.inVariation} onclick={switchLine}>
      {study.inVariation ? t('gomoku.study.backToGame') : t('gomoku.study.betterLine')}
    </button>
    <button
      class="button"
      aria-disabled={study.game.ending !== null}
      onclick={() => study.game.ending || onplayon()}
    >
      {t('gomoku.study.playOn')}
    </button>
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 8px;
  }

  div {
    display: grid;
    grid-template-columns: 1fr minmax(min(4.6rem, 28%), 1fr) 1fr 1fr;
    gap: 6px;
  }

  button {
    padding: 2px 4px;
    line-height: 1.1;
    font-size: min(0.85rem, 5.6cqmin, 4.4vw);
  }

  @container room (aspect-ratio > 1.2) and (max-height: 420px) {
    div {
      gap: 4px;
    }

    button {
      padding-inline: 2px;
      font-size: 0.75rem;
    }
  }
</style>
