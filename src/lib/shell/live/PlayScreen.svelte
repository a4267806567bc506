<!-- @component The play page: shows whatever its controller has made of the run. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { goto, replaceState } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { navigating, page } from '$app/state';
  import { t } from '$lib/i18n';
  import FullScreen from '$lib/ui/FullScreen.svelte';
  import type { Game, GameView } from '../contract/game';
  import { starter } from '../setup/start';
  import LiveScreen from './LiveScreen.svelte';
  import ObstacleDialog from './ObstacleDialog.svelte';
  import { RunController } from './run-controller.svelte';

  let { game, view }: { game: Game; view: GameView } = $props();

  const controller = untrack(() => new RunController(view));
  const start = untrack(() => starter(view, (next) => controller.begin(next)));
  const { session } = $derived(controller);

  /** Whether the page is here by Back, Forward or a reload, and not by a link or a shortcut. */
  function isRevisit(): boolean {
    if (navigating.type) return navigating.type === 'popstate';
    const [load] = performance.getEntriesByType('navigation');
    return load instanceof PerformanceNavigationTiming && load.type !== 'navigate';
  }

  async function open(): Promise<void> {
    const { newRun } = page.state;
    if (newRun) {
      // Or Back would begin it a second time.
      replaceState('', {});
      return controller.begin(newRun);
    }
    // Coming back to a run that has ended must not start a clock, or spend a daily's first try.
    await controller.open(page.url.searchParams.get('slot'), !isRevisit());
    if (session.is === 'empty') await goto(resolve(`/${game.id}/`), { replaceState: true });
  }

  onMount(() => {
    void open();
    return () => controller.close();
  });
</script>

<FullScreen title={t(game.name)}>
  <!-- A block of its own for each run, so that nothing of one run's view outlives it. -->
  {#each 'live' in session ? [session.live] : [] as live (live)}
    <LiveScreen
      {game}
      {view}
      {live}
      {start}
      recording={session.is === 'ended' ? session.recording : null}
    />
  {/each}
</FullScreen>

{#if session.is === 'blocked'}
  <ObstacleDialog
    {game}
    obstacle={session.obstacle}
    onreopen={() => controller.reopen()}
    onclose={() => goto(resolve('/'))}
  />
{/if}
