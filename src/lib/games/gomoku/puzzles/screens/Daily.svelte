<!-- @component Today's puzzle, or with `?day=2026-12-25` an earlier day's. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { t } from '$lib/i18n';
  import { formatDay } from '$lib/i18n/format';
  import { today } from '$lib/platform/today';
  import { isDay } from '$lib/records/days';
  import { dailiesIn, dailyDone, dailyStreak } from '$lib/records/progress/dailies';
  import { loadDailies } from '$lib/records/queries/dailies';
  import { getGames } from '$lib/shell/contract/games';
  import { playDaily } from '$lib/shell/daily/play-daily';
  import Confetti from '$lib/ui/Confetti.svelte';
  import { notify } from '$lib/ui/overlays/notices.svelte';
  import { Trainee } from '../../training/trainee.svelte';
  import { dailyPuzzle } from '../collection';
  import RatedBoard from './RatedBoard.svelte';

  const trainee = new Trainee();
  const games = getGames().filter(({ hasDaily }) => hasDaily);
  // A puzzle begun before midnight stays on the board, and counts for the day on which it began.
  const opened = today();
  const asked = page.url.searchParams.get('day') ?? opened;
  const day = isDay(asked) && asked <= opened ? asked : opened;
  if (day !== asked) notify(t('gomoku.puzzles.noSuchDay'));

  let praise = $state(day === opened ? undefined : t('gomoku.puzzles.pastDone'));
  let next = $state.raw({
    label: t('gomoku.puzzles.next'),
    run: () => goto(resolve('/gomoku/puzzle/')),
  });
  let kept = $state(false);

  async function onsolved(): Promise<void> {
    trainee.gain(dailyDone(day, day === opened));
    if (day !== opened) return;
    const dailies = await loadDailies(games.map(({ id }) => id)).catch(() =>
      dailiesIn({ gomoku: trainee.progress }),
    );
    const days = dailyStreak(dailies, day);
    if (days > 0) praise = t('gomoku.puzzles.dailyDone', { days });
    kept = true;
    const game = games.find(({ id }) => id !== 'gomoku' && !dailies.get(day)?.games.includes(id));
    if (game && day === today())
      next = { label: t('daily.play', { game: t(game.name) }), run: () => playDaily(game, day) };
  }
</script>

{#await trainee.ready then}
  <RatedBoard
    {trainee}
    puzzle={dailyPuzzle(day)}
    title={t('gomoku.puzzles.dailyOf', { day: formatDay(day, { month: 'short', day: 'numeric' }) })}
    {praise}
    {onsolved}
    {next}
  />
{/await}
{#if kept}<Confetti />{/if}
