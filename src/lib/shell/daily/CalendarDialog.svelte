<!-- @component A month of dailies, with a dot for each that was done. Any past day can be played. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatDay } from '$lib/i18n/format';
  import { today } from '$lib/platform/today';
  import { addMonths, weeksOfMonth } from '$lib/records/days';
  import type { Dailies } from '$lib/records/progress/dailies';
  import Icon from '$lib/ui/Icon.svelte';
  import { BACK, FORWARD } from '$lib/ui/icons';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import type { Game } from '../contract/game';
  import DailyList from './DailyList.svelte';

  let { games, dailies, onclose }: { games: Game[]; dailies: Dailies; onclose: () => void } =
    $props();

  const group = $props.id();
  let picked = $state(today());
  let month = $state(addMonths(today(), 0));
  const weeks = $derived(weeksOfMonth(month));
  const isLatest = $derived(addMonths(month, 1) > today());

  const doneOn = (day: string): string[] => dailies.get(day)?.games ?? [];
  const inWords = (day: string): string => formatDay(day, { month: 'long', day: 'numeric' });
</script>

<Dialog title={t('daily.calendar')} closeLabel={t('app.close')} {onclose}>
  <div class="month">
    <button
      class="button quiet icon"
      aria-label={t('daily.earlier')}
      onclick={() => (month = addMonths(month, -1))}
    >
      <Icon path={BACK} />
    </button>
    <h3 aria-live="polite">{formatDay(month, { year: 'numeric', month: 'long' })}</h3>
    <button
      class="button quiet icon"
      aria-label={t('daily.later')}
      aria-disabled={isLatest}
      onclick={() => (month = addMonths(month, isLatest ? 0 : 1))}
    >
      <Icon path={FORWARD} />
    </button>
  </div>
  <div class="days" role="radiogroup" aria-label={t('daily.day')}>
    {#each weeks[0] as day (day)}
      <span class="label" aria-hidden="true">{formatDay(day, { weekday: 'narrow' })}</span>
    {/each}
    {#each weeks.flat() as day (day)}
      {#if addMonths(day, 0) === month}
        <label
          class={['option display', { kept: dailies.get(day)?.onItsDay, ahead: day > today() }]}
        >
          <input
            type="radio"
            name={group}
            value={day}
            disabled={day > today()}
            aria-label={t('daily.dayDone', { day: inWords(day), count: doneOn(day).length })}
            data-first={day === picked || undefined}
            bind:group={picked}
          />
          {Number(day.slice(-2))}
          <span class="dots">
            {#each doneOn(day) as game (game)}<i data-game={game}></i>{/each}
          </span>
        </label>
      {:else}
        <span></span>
      {/if}
    {/each}
  </div>
  <p>
    <b class="display">{inWords(picked)}</b>
    <span class="muted">{picked === today() ? t('daily.ranked') : t('daily.unranked')}</span>
  </p>
  <div class="dailies"><DailyList {games} day={picked} done={doneOn(picked)} /></div>
</Dialog>

<style>
  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: -4px -8px -8px;
  }

  .days {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 2px;
    margin-inline: -12px;
    text-align: center;
  }

  label {
    place-content: center;
    height: 44px;
    border-color: transparent;
  }

  .kept {
    background: color-mix(in srgb, var(--star) 26%, var(--surface));
  }

  .ahead {
    opacity: 0.4;
  }

  .dots {
    display: flex;
    justify-content: center;
    gap: 2px;
    height: 6px;
  }

  i {
    width: 6px;
    border-radius: 50%;
    background: var(--accent);
  }

  /* In reach while the month scrolls on a low screen. */
  .dailies {
    position: sticky;
    bottom: -18px;
    margin: -6px -12px -18px;
    padding: 6px 12px 14px;
    background: var(--surface);
  }

  p {
    min-height: 2.6em;
    font-size: 0.9rem;
    line-height: 1.3;
  }
</style>
