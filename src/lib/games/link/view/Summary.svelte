<!-- @component The parts of the result, and what to do with it. -->
<script lang="ts">
  import { TICKS_PER_SECOND } from '$lib/core/rules';
  import { formatNumber, formatTicks } from '$lib/i18n/format';
  import { catalogue } from '$lib/i18n/language.svelte';
  import type { SummaryProps } from '$lib/shell/contract/game';
  import { t as shell } from '$lib/shell/words';
  import { dailyStreak } from '$lib/records/days';
  import Icon from '$lib/ui/Icon.svelte';
  import { SHARE } from '$lib/ui/icons';
  import { share } from '$lib/ui/share';
  import { PENALTY_SECONDS, total } from '../rules/score';
  import { isTimed, type LinkTypes } from '../rules/state';
  import { t } from './words';

  const PARTS = ['pairs', 'streaks', 'boards', 'time', 'aids'] as const;

  const words = catalogue(
    {
      parts: {
        pairs: 'Pairs',
        streaks: 'Streaks',
        boards: 'Board cleared',
        time: 'Time left',
        aids: 'Unused aids',
      },
      stages: 'Stages cleared',
      played: 'Time played',
      retry: (stage: number) => `Try stage ${stage} again`,
      share: 'Share result',
      daily: 'Recess · Link daily',
      points: (score: string) => `${score} points`,
      aids: (count: number) => `aids used: ${count}`,
      retried: '(not the first try)',
    },
    {
      parts: { pairs: '消除', streaks: '连击', boards: '清盘', time: '剩余时间', aids: '剩余道具' },
      stages: '过关',
      played: '实际用时',
      retry: (stage) => `重试第 ${stage} 关`,
      share: '分享成绩',
      daily: '课间 · 连连看每日挑战',
      points: (score) => `${score} 分`,
      aids: (count) => `道具 ${count} 次`,
      retried: '（非首次挑战）',
    },
  );

  let { play, start }: SummaryProps<LinkTypes> = $props();
  const { options, points, stats, terms, ticks, phase, stage } = $derived(play.state);

  const rows = $derived.by((): [label: string, value: string][] => {
    if (!isTimed(terms) && phase === 'won') {
      const cost = (aid: 'hint' | 'shuffle', count: number): [string, string] => [
        `${t[aid]} × ${count}`,
        `+${formatTicks(count * PENALTY_SECONDS[aid] * TICKS_PER_SECOND)}`,
      ];
      return [
        [words.played, formatTicks(ticks, true)],
        cost('hint', stats.hints),
        cost('shuffle', stats.shuffles),
        [t.score, formatNumber(total(points))],
      ];
    }
    const labels = { ...words.parts, ...(options.mode === 'stages' && { boards: words.stages }) };
    const earned = PARTS.filter((part) => part === 'pairs' || points[part] > 0);
    return earned.map((part) => [labels[part], formatNumber(points[part])]);
  });

  function shareDaily(heading: string, days: number): void {
    const lines = [
      `${words.daily} ${heading} ${play.run.origin === 'daily' ? '' : words.retried}`.trim(),
      `${phase === 'won' ? '✅' : '⌛'} ${words.points(formatNumber(total(points)))} · ${formatTicks(ticks)}`,
      `⚡ ×${stats.bestMultiplier} · ${words.aids(stats.hints + stats.shuffles)}`,
      ...(days > 0 ? [`🔥 ${shell.streak(days)}`] : []),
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
    {words.retry(stage)}
  </button>
{:else if options.mode === 'daily'}
  <div class="daily">
    {#await dailyStreak('link') then days}
      <b>{days > 0 ? shell.streak(days) : ''}</b>
      <button
        class="button"
        onclick={() => shareDaily(`${options.day} · ${t.levels[options.level]}`, days)}
      >
        <Icon path={SHARE} />{words.share}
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
