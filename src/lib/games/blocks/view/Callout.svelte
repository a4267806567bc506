<!-- @component Names each clear, spin, combo and new level for a moment, to eye and screen reader. -->
<script lang="ts">
  import { formatNumber } from '$lib/platform/format';
  import type { Play } from '$lib/play/play';
  import type { Award } from '../rules/scoring';
  import type { Blocks } from '../rules/state';
  import { t } from './words';

  const SHOWN_TICKS = 75;

  let { play, aside = false }: { play: Play<Blocks>; aside?: boolean } = $props();
  let latest: { award: Award; tick: number; level?: number } | null = $state.raw(null);

  const shown = $derived.by(() => {
    if (!latest || play.outcome) return null;
    const age = play.state.ticks - latest.tick;
    return age >= 0 && age < SHOWN_TICKS ? latest : null;
  });

  $effect(() =>
    play.onEvent((event) => {
      if (event.type === 'locked' && event.award.points > 0) {
        latest = { award: event.award, tick: play.state.ticks };
      } else if (event.type === 'levelUp' && latest) latest = { ...latest, level: event.level };
    }),
  );
</script>

<div class={{ aside }} aria-live="polite">
  {#each shown ? [shown] : [] as { award, level, tick } (tick)}
    <p>
      {#if award.backToBack}<span>{t.backToBack}</span>{/if}
      <strong class={[award.spin, { quad: award.lines === 4 }]}>
        {t.spins[award.spin]}
        {t.clears[award.lines]}
      </strong>
      {#if award.perfect}<strong class="perfect">{t.perfect}</strong>{/if}
      {#if award.combo > 0}<span>{t.combo(award.combo)}</span>{/if}
      <small>+{formatNumber(award.points)}</small>
      {#if level}<span>{t.atLevel(level)}</span>{/if}
    </p>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 20% 0 auto;
    pointer-events: none;
  }

  p {
    display: grid;
    color: #fff;
    font-size: calc(var(--cell) * 0.68);
    font-weight: 800;
    line-height: 1.2;
    text-align: center;
    text-shadow:
      0 1px 3px #000,
      0 0 8px #000;
    animation: pop 200ms ease-out;
  }

  .aside p {
    gap: 0.15em;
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

  @keyframes pop {
    from {
      scale: 1.25;
    }
  }
</style>
