<!-- @component The parts of the result, and what to do with it. -->
<script lang="ts">
  import { TICKS_PER_SECOND } from '$lib/core/rules';
  import { t } from '$lib/i18n';
  import { formatNumber, formatTicks } from '$lib/i18n/format';
  import type { SummaryProps } from '$lib/shell/contract/game';
  import { dailyStreak } from '$lib/records/days';
  import Icon from '$lib/ui/Icon.svelte';
  import { SHARE } from '$lib/ui/icons';
  import { share } from '$lib/ui/share';
  import { PENALTY_SECONDS, total } from '../rules/score';
  import { isTimed, type LinkTypes } from '../rules/state';

  const PARTS = ['pairs', 'streaks', 'boards', 'time', 'aids'] as const;

  let { play, start }: SummaryProps<LinkTypes> = $props();
  const { options, points, stats, terms, ticks, phase, stage } = $derived(play.state);

  const rows = $derived.by((): [label: string, value: string][] => {
    if (!isTimed(terms) && phase === 'won') {
      const cost = (aid: 'hint' | 'shuffle', count: number): [string, string] => [
        `${t(`link.${aid}`)} × ${count}`,
        `+${formatTicks(count * PENALTY_SECONDS[aid] * TICKS_PER_SECOND)}`,
      ];
      return [
        [t('link.summary.played'), formatTicks(ticks, true)],
        cost('hint', stats.hints),
        cost('shuffle', stats.shuffles),
        [t('link.score'), formatNumber(total(points))],
      ];
    }
    const label = (part: (typeof PARTS)[number]): string =>
      part === 'boards' && options.mode === 'stages'
        ? t('link.summary.stages')
        : t(`link.summary.parts.${part}`);
    const earned = PARTS.filter((part) => part === 'pairs' || points[part] > 0);
    return earned.map((part) => [label(part), formatNumber(points[part])]);
  });

  function shareDaily(heading: string, days: number): void {
    const lines = [
      `${t('link.summary.daily')} ${heading} ${play.run.origin === 'daily' ? '' : t('link.summary.retried')}`.trim(),
      `${phase === 'won' ? '✅' : '⌛'} ${t('link.summary.points', { score: formatNumber(total(points)) })} · ${formatTicks(ticks)}`,
      `⚡ ×${stats.bestMultiplier} · ${t('link.summary.aids', { count: stats.hints + stats.shuffles })}`,
      ...(days > 0 ? [`🔥 ${t('run.streak', { days })}`] : []),
    ];
    void share({ text: lines.join('\n') });
  }
</script>

<dl>
  {#each rows as [label, value] (label)}
    <dt class="muted">{label}</dt>
    <dd>{value}</dd>
  {/each}
</dl>

{#if options.mode === 'stages' && phase !== 'won' && stage > 1}
  <button class="button" onclick={() => start({ options: { ...options, stage } })}>
    {t('link.summary.retry', { stage })}
  </button>
{:else if options.mode === 'daily'}
  <div class="daily">
    {#await dailyStreak('link') then days}
      <b>{days > 0 ? t('run.streak', { days }) : ''}</b>
      <button
        class="button"
        onclick={() => shareDaily(`${options.day} · ${t(`link.levels.${options.level}`)}`, days)}
      >
        <Icon path={SHARE} />{t('link.summary.share')}
      </button>
    {/await}
  </div>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    padding-inline: 14px;
    font-size: 0.92rem;
  }

  dd {
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    text-align: end;
  }

  .daily {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    min-height: var(--touch);
    padding-left: 14px;
    color: var(--accent);
    font-size: 0.9rem;
  }

  .daily button {
    padding-inline: 8px;
  }
</style>
