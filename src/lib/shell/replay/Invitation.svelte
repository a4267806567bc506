<!-- @component What a friend sent: whose run it is, its result by replay, and what to do with it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import { formatDay } from '$lib/i18n/format';
  import { settleAnswer } from '$lib/records/queries/rivals';
  import type { RunRecord } from '$lib/records/record';
  import { versus } from '$lib/records/share/rivalry';
  import Verdict from '../race/Verdict.svelte';
  import { finalScoreText } from '../result/final-score';
  import { playersText } from '../names/names';
  import { isBetweenOpponents } from '../contract/game';
  import { maySeeDeal } from '../daily/first-try';
  import { raceDeal } from '../race/race';
  import { starter } from '../setup/start';
  import { today } from '$lib/platform/today';
  import Icon from '$lib/ui/Icon.svelte';
  import { PLAY } from '$lib/ui/icons';
  import Page from '$lib/ui/Page.svelte';
  import Stat from '$lib/ui/Stat.svelte';
  import type { Opened } from './open';

  let { opened, onwatch }: { opened: Opened; onwatch: () => void } = $props();

  const { game, view, rules, timeline } = $derived(opened);
  const { run, table, outcome } = $derived(timeline);
  const asGame = $derived(isBetweenOpponents(game, table));
  const players = $derived(playersText(run.names));
  /** A friend's link to today's daily is one more way to a player's own first try at it. */
  const daily = $derived(table.day === today());
  const { mode, level } = $derived(view.describe(table));

  const date = $derived(table.day && formatDay(table.day, { dateStyle: 'medium' }));

  /** The player's own run on this deal, if the link answers one. */
  let own: RunRecord | null = $state.raw(null);
  const title = $derived.by(() => {
    if (asGame) return players;
    if (!own || !outcome) return t('challenge.challenges', { name: players });
    return t(`race.verdicts.${versus(table.by, own, outcome)}`, { name: players });
  });

  onMount(async () => {
    // Where storage fails, the link still opens as a challenge.
    if (outcome && !asGame) own = await settleAnswer(run, table, outcome).catch(() => null);
  });

  async function playDeal(): Promise<void> {
    if (!daily && !(await maySeeDeal(run, table))) return;
    const origin = daily ? 'fresh' : 'known';
    // Under the run's own rules, as a later version might deal the same seed differently.
    void starter({ rules, versions: view.versions })({ ...raceDeal(run, outcome), origin });
  }
</script>

<Page title={asGame ? t('challenge.sharedGame') : t('challenge.challenge')}>
  <section class="card stack">
    <div class="emblem" aria-hidden="true"><game.Emblem /></div>
    <h2>{title}</h2>
    <p class="muted">{[t(game.name), mode, level, date].filter(Boolean).join(' · ')}</p>
    {#if asGame}
      <small class="muted">{t('challenge.legalOnly')}</small>
    {:else if outcome}
      {#if own}
        <div class="verdict">
          <Verdict record={own} rival={{ ...outcome, name: run.names[0] }} />
        </div>
      {:else}
        <Stat
          label={table.by === 'time' ? t('run.time') : t('run.score')}
          value={finalScoreText(table.by, outcome)}
        />
      {/if}
      <small class="muted">
        {t('challenge.verified')}
        {outcome.aided ? t('challenge.aided') : ''}
      </small>
    {:else}
      <small class="muted">{t('challenge.dealAlone')}</small>
    {/if}
  </section>

  {#if !asGame}
    <button class="button large primary" onclick={playDeal}>{t('challenge.playDeal')}</button>
  {/if}
  {#if run.log.steps.length > 0}
    <button class={['button large', { primary: asGame }]} onclick={onwatch}>
      <Icon path={PLAY} />{t('run.watch')}
    </button>
  {/if}
  {#if asGame}
    <a class="button large" href={resolve(`/${game.id}/`)}>
      {t('challenge.playGame', { game: t(game.name) })}
    </a>
  {:else}
    <small class="muted">{daily && !own ? t('challenge.firstTry') : t('challenge.unranked')}</small>
  {/if}
</Page>

<style>
  section {
    --gap: 8px;
    --stat-size: 2.4rem;
    justify-items: center;
    padding-block: 20px;
    background: radial-gradient(120% 80% at 50% 0, var(--accent-wash), var(--surface));
  }

  section,
  small {
    text-align: center;
    overflow-wrap: anywhere;
  }

  .emblem,
  .emblem :global(svg) {
    width: min(112px, 16vh);
    height: min(112px, 16vh);
  }

  .verdict {
    justify-self: stretch;
  }

  h2 {
    font-size: 1.35rem;
  }
</style>
