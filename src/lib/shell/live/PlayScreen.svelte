<!-- @component The play page: takes this tab's seat at a game and shows its run. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { navigating } from '$app/state';
  import type { FindRules } from '$lib/core/verify';
  import FullScreen from '$lib/ui/FullScreen.svelte';
  import LazyDialog from '$lib/ui/LazyDialog.svelte';
  import type { Game, GameView } from '../contract/game';
  import LiveScreen from './LiveScreen.svelte';
  import { keptRun } from './saves';
  import { Seat } from './run-controller.svelte';
  import { takeNewRun } from '../setup/start';

  let { game, view, findRules }: { game: Game; view: GameView; findRules: FindRules } = $props();

  const seat = untrack(() => new Seat(view, findRules));
  const leave = (): Promise<void> => goto(resolve('/'));

  /** Whether the page is here by Back, Forward or a reload, and not by a link or a shortcut. */
  function isRevisit(): boolean {
    if (navigating.type) return navigating.type === 'popstate';
    const [load] = performance.getEntriesByType('navigation');
    return load instanceof PerformanceNavigationTiming && load.type !== 'navigate';
  }

  /** Coming back to a run that has ended must not start a clock, or spend a daily's first try. */
  async function open(): Promise<void> {
    if (isRevisit() && !(await keptRun(game.id))) {
      await goto(resolve(`/${game.id}/`), { replaceState: true });
    } else await seat.open();
  }

  onMount(() => {
    const run = takeNewRun(game.id);
    void (run ? seat.begin(run) : open());
    return () => seat.leave();
  });

  $effect(() => {
    const run = takeNewRun(game.id);
    if (run) untrack(() => seat.begin(run));
  });
</script>

<FullScreen title={game.words.name}>
  <!-- A block of its own for each run, so that nothing of one run's view outlives it. -->
  {#each seat.live ? [seat.live] : [] as live (live)}
    <LiveScreen {game} {view} {live} recording={seat.recording} />
  {/each}
</FullScreen>

{#if seat.obstacle}
  {const obstacle = $derived(seat.obstacle)}
  <LazyDialog loading={import('./dialogs')} onclose={leave}>
    {#snippet children({ ObstacleDialog })}
      <ObstacleDialog {game} {obstacle} ontakeover={() => seat.takeOver()} onclose={leave} />
    {/snippet}
  </LazyDialog>
{/if}
