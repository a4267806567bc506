<!-- @component The play page: takes this tab's seat at a game and shows its run. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import type { FindRules } from '$lib/records/verify';
  import FullScreen from '$lib/ui/FullScreen.svelte';
  import LazyDialog from '$lib/ui/LazyDialog.svelte';
  import type { Game, GameView } from './game';
  import LiveScreen from './LiveScreen.svelte';
  import { Seat } from './seat.svelte';
  import { takeNewRun } from './start.svelte';

  let { game, view, findRules }: { game: Game; view: GameView; findRules: FindRules } = $props();

  const seat = untrack(() => new Seat(view, findRules));
  const leave = (): Promise<void> => goto(resolve('/'));

  onMount(() => {
    const run = takeNewRun(game.id);
    void (run ? seat.begin(run) : seat.open());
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
