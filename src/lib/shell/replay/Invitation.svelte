<!-- @component What a friend sent: whose run it is, its result by replay, and what to do with it. -->
<script lang="ts">
  import * as v from 'valibot';
  import { resolve } from '$app/paths';
  import { finalScoreSchema } from '$lib/core/run';
  import { finalScoreText } from '../result/mark-text';
  import { shownName } from '../names/names';
  import { t as record } from '../dialog-words';
  import { isReviewable } from '../contract/game';
  import { starter } from '../setup/start';
  import { today } from '$lib/records/days';
  import Icon from '$lib/ui/Icon.svelte';
  import { PLAY } from '$lib/ui/icons';
  import Page from '$lib/ui/Page.svelte';
  import Stat from '$lib/ui/Stat.svelte';
  import type { Opened } from './open';
  import { t } from './words';

  let { opened, onwatch }: { opened: Opened; onwatch: () => void } = $props();

  const { game, view, rules, timeline } = $derived(opened);
  const { run, table, outcome } = $derived(timeline);
  const asGame = $derived(isReviewable(game));
  const players = $derived(run.names.map(shownName).join(t.versus));
  /** A friend's link to today's daily is one more way to a player's own first try at it. */
  const daily = $derived(table.day === today());
  const { mode, level } = $derived(view.describe(table));

  function playDeal(): void {
    const { options, seed, names } = run;
    const rival = outcome ? { name: names[0], ...v.parse(finalScoreSchema, outcome) } : undefined;
    const origin = daily ? 'fresh' : 'known';
    // Under the run's own rules, as a later version might deal the same seed differently.
    void starter({ rules })({ options, seed, origin, rival });
  }
</script>

<Page title={asGame ? t.sharedGame : t.challenge}>
  <section class="card stack">
    <div class="emblem" aria-hidden="true"><game.Emblem /></div>
    <h2>{asGame ? players : t.challenges(players)}</h2>
    <p class="muted">{[game.words.name, mode, level, table.day].filter(Boolean).join(' · ')}</p>
    {#if asGame}
      <small class="muted">{t.legalOnly}</small>
    {:else if outcome}
      <Stat
        label={table.by === 'time' ? record.time : record.score}
        value={finalScoreText(table.by, outcome)}
      />
      <small class="muted">{t.verified} {outcome.aided ? t.aided : ''}</small>
    {:else}
      <small class="muted">{t.dealAlone}</small>
    {/if}
  </section>

  {#if !asGame}
    <button class="button large primary" onclick={playDeal}>{t.playDeal}</button>
  {/if}
  {#if run.log.steps.length > 0}
    <button class={['button large', { primary: asGame }]} onclick={onwatch}>
      <Icon path={PLAY} />{record.watch}
    </button>
  {/if}
  {#if asGame}
    <a class="button large" href={resolve(`/${game.id}/`)}>{t.playGame(game.words.name)}</a>
  {:else}
    <small class="muted">{daily ? t.firstTry : t.unranked}</small>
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

  h2 {
    font-size: 1.35rem;
  }
</style>
