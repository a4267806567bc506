<!-- @component The line over a board: what is being played, the next star, and the best to beat. -->
<script lang="ts">
  import type { Table } from '$lib/core/rules';
  import type { Rival } from '$lib/core/run';
  import { MOST_STARS, parOf, reaches, type Scale } from '$lib/core/stars';
  import { t } from '$lib/i18n';
  import type { RunRecord } from '$lib/records/record';
  import Stars from '$lib/ui/Stars.svelte';
  import type { Headway } from '../contract/game';
  import { rivalName } from '../race/race';
  import { finalScoreText, markText } from '../result/final-score';

  interface Props {
    title: string;
    scale: Scale;
    table: Table;
    headway: Headway | undefined;
    best: RunRecord | undefined;
    /** One who left no ghost to race. */
    rival: Rival | undefined;
  }

  let { title, scale, table, headway, best, rival }: Props = $props();

  const { by } = $derived(table);
  const figure = $derived(by === 'time' ? headway?.ticks : headway?.done);
  const par = $derived(parOf(scale, table) ?? []);
  /** A score works up through the marks, and a time falls back through them. */
  const next = $derived.by(() => {
    if (figure === undefined) return -1;
    const met = (mark: number): boolean => reaches(by, figure, mark);
    return by === 'time' ? par.findLastIndex(met) : par.findIndex((mark) => !met(mark));
  });
  const toBeat = $derived(rival ?? best);
  const beaten = $derived(by === 'score' && toBeat && (figure ?? 0) > toBeat.score);
</script>

<div class="display muted">
  <span class="title">{title}</span>
  {#if next >= 0}
    <span><Stars count={MOST_STARS - par.length + next + 1} /> {markText(by, par[next])}</span>
  {/if}
  {#if toBeat}
    <span class={['best', { beaten }]}>
      {rival ? rivalName(rival) : t('run.bestToBeat')}
      {finalScoreText(by, toBeat)}
    </span>
  {/if}
</div>

<style>
  div {
    display: flex;
    gap: 1em;
    white-space: nowrap;
  }

  .title,
  .best {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .title {
    flex: 1;
  }

  .beaten {
    color: var(--good);
  }
</style>
