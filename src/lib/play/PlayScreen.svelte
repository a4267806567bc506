<!-- @component The play page: takes this tab's seat at a game and shows its run. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import type { FindRules } from '$lib/records/verify';
  import Dialog from '$lib/ui/Dialog.svelte';
  import FullScreen from '$lib/ui/FullScreen.svelte';
  import type { Game, GameView } from './game';
  import LiveScreen from './LiveScreen.svelte';
  import { Seat } from './seat.svelte';
  import { takeNewRun } from './start.svelte';
  import { t } from './words';

  let { game, view, findRules }: { game: Game; view: GameView; findRules: FindRules } = $props();

  const seat = untrack(() => new Seat(view, findRules));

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
  <Dialog title={t.obstacles[seat.obstacle]} onclose={() => goto(resolve('/'))}>
    {#if seat.obstacle === 'elsewhere'}
      <button class="button large primary" onclick={() => seat.takeOver()}>{t.takeOver}</button>
    {:else}
      <a class="button large primary" href={resolve(`/${game.id}/`)}>{t.newRun}</a>
    {/if}
    <a class="button" href={resolve('/')}>{t.mainMenu}</a>
  </Dialog>
{/if}
