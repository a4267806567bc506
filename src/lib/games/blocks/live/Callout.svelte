<!-- @component Names each clear, spin, combo and new level for a moment, to eye and screen reader. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatNumber } from '$lib/i18n/format';
  import type { Play } from '$lib/shell/contract/play';
  import { reducedMotion } from '$lib/ui/theme';
  import { weightOf } from '../board/animations';
  import { attackOf } from '../rules/attack';
  import { hasTwoFields, isTraining } from '../rules/modes';
  import type { Award } from '../rules/scoring';
  import type { FieldTypes } from '../rules/state';

  const SHOWN_TICKS = 75;
  const POP = { duration: 200, easing: 'ease-out' };

  let { play, aside = false }: { play: Play<FieldTypes>; aside?: boolean } = $props();
  let latest: { award: Award; tick: number; level?: number } | null = $state.raw(null);
  let words: HTMLElement;

  const shown = $derived.by(() => {
    if (!latest || play.outcome) return null;
    const age = play.state.ticks - latest.tick;
    return age >= 0 && age < SHOWN_TICKS ? latest : null;
  });
  const award = $derived(shown?.award);

  /** What the clear is worth in this mode. */
  function gain(award: Award): string {
    const { options } = play.run;
    if (hasTwoFields(options)) return t('blocks.match.attack', { rows: attackOf(award) });
    return isTraining(options) ? '' : `+${formatNumber(award.points)}`;
  }

  $effect(() =>
    play.onEvent((event) => {
      if (event.type === 'locked' && event.award.points > 0) {
        latest = { award: event.award, tick: play.state.ticks };
        const swell = 1.15 + Math.min(0.6, weightOf(event.award) / 16);
        if (!reducedMotion()) words.animate({ scale: [swell, 1] }, POP);
      } else if (event.type === 'levelUp' && latest) latest = { ...latest, level: event.level };
    }),
  );
</script>

<!-- Only the text changes: the frame in which a line clears is the busiest, and has no time to build. -->
<div class={{ aside }} aria-live="polite">
  <p class={{ shown }} bind:this={words}>
    <span>{award?.backToBack ? t('blocks.backToBack') : ''}</span>
    <strong class={[award?.spin, { quad: award?.lines === 4 }]}>
      {award && `${t(`blocks.spins.${award.spin}`)} ${t('blocks.clears', { lines: award.lines })}`}
    </strong>
    <strong class="perfect">{award?.perfect ? t('blocks.perfect') : ''}</strong>
    <span>{award?.combo ? t('blocks.combo', { steps: award.combo }) : ''}</span>
    <small>{award && gain(award)}</small>
    <span>{shown?.level && t('blocks.atLevel', { level: shown.level })}</span>
  </p>
</div>

<style>
  div {
    position: absolute;
    inset: 20% 0 auto;
    pointer-events: none;
  }

  p {
    display: none;
    color: #fff;
    font-size: calc(var(--cell) * 0.68);
    font-weight: 800;
    line-height: 1.2;
    text-align: center;
    text-shadow:
      0 1px 3px #000,
      0 0 8px #000;
  }

  .shown {
    display: grid;
  }

  .aside p {
    line-height: 1.35;
    padding: 0.7em 0.2em;
    border-radius: calc(var(--cell) * 0.35);
    background: #121114;
    font-size: calc(var(--cell) * 0.5);
  }

  span,
  .perfect {
    color: #ffd966;
  }

  strong {
    font-size: 1.2em;
  }

  .quad {
    color: #6fe0f5;
    font-size: 1.9em;
  }

  .spin,
  .mini {
    color: #dcaaff;
    font-size: 1.45em;
  }
</style>
