<script lang="ts">
  import { browser } from '$app/environment';
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import { formatDay } from '$lib/i18n/format';
  import { today } from '$lib/platform/today';
  import { dailyStreak, type Dailies } from '$lib/records/progress/dailies';
  import Icon from '$lib/ui/Icon.svelte';
  import { CALENDAR, SHARE } from '$lib/ui/icons';
  import { share } from '$lib/ui/share';
  import { getGames } from '../contract/games';
  import CalendarDialog from './CalendarDialog.svelte';
  import DailyList from './DailyList.svelte';
  import { dayText } from './day-text';
  import Streak from './Streak.svelte';

  let { dailies }: { dailies: Dailies } = $props();

  const games = getGames().filter(({ hasDaily }) => hasDaily);
  const titleId = $props.id();
  const day = $derived(today());
  const done = $derived(dailies.get(day)?.games ?? []);
  const streak = $derived(dailyStreak(dailies, day));
  let showingCalendar = $state(false);

  async function shareDay(): Promise<void> {
    const text = await dayText(games, day, done, streak);
    await share({ text: `${text}\n${new URL(resolve('/'), location.href)}` });
  }
</script>

<section class="card" aria-labelledby={titleId}>
  <header>
    <div>
      <div class="title">
        <h2 id={titleId}>{t('daily.today')}</h2>
        {#if browser}<time class="muted" datetime={day}>
            {formatDay(day, { weekday: 'short', month: 'short', day: 'numeric' })}
          </time>{/if}
      </div>
      <Streak days={streak} lit={done.length > 0} />
    </div>
    {#if done.length > 0}
      <button
        class="button quiet icon"
        aria-label={t('daily.share')}
        title={t('daily.share')}
        onclick={shareDay}
      >
        <Icon path={SHARE} />
      </button>
    {/if}
    <button
      class="button quiet icon"
      aria-label={t('daily.calendar')}
      title={t('daily.calendar')}
      onclick={() => (showingCalendar = true)}
    >
      <Icon path={CALENDAR} />
    </button>
  </header>
  <DailyList {games} {day} {done} />
</section>

{#if showingCalendar}
  <CalendarDialog {games} {dailies} onclose={() => (showingCalendar = false)} />
{/if}

<style>
  section {
    display: grid;
    align-items: center;
    gap: 6px 16px;
    padding: 8px 10px 12px;
    border-color: transparent;
    background:
      radial-gradient(
        circle at 100% 0,
        color-mix(in srgb, var(--star) 26%, transparent) 5.5rem,
        transparent 0
      ),
      linear-gradient(
        115deg,
        color-mix(in srgb, var(--flame) 18%, var(--surface)),
        color-mix(in srgb, var(--star) 20%, var(--surface))
      );
  }

  header {
    display: flex;
    align-items: center;
    margin: 0 -4px 0 4px;
    font-size: 0.85rem;
  }

  header > div {
    flex: 1;
  }

  .title {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 8px;
  }

  h2 {
    font-size: 1.3rem;
  }

  @media (orientation: landscape) and (min-width: 560px) {
    section {
      grid-template-columns: minmax(15rem, 1fr) 2.4fr;
      padding: min(2.5vh, 20px);
      background-size: 0, auto;
    }
  }

  @media (min-width: 900px) and (min-height: 600px) {
    section {
      --daily-flow: row;
      --daily-emblem: clamp(44px, 4.6vw, 64px);
      --daily-text: 1.15rem;
    }

    header {
      font-size: 1rem;
    }

    h2 {
      font-size: 1.9rem;
    }
  }
</style>
