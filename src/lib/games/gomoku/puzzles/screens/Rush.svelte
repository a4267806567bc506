<!-- @component Three minutes of ever harder puzzles, and the table before and after. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { TICKS_PER_SECOND } from '$lib/core/rules';
  import { t } from '$lib/i18n';
  import { formatTicks } from '$lib/i18n/format';
  import Confetti from '$lib/ui/Confetti.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { CLOSE, PLAY } from '$lib/ui/icons';
  import { offerFocus } from '$lib/ui/overlays/focus';
  import { asked, confirm } from '$lib/ui/overlays/question.svelte';
  import { ignoreBursts } from '$lib/ui/overlays/stray-input';
  import Page from '$lib/ui/Page.svelte';
  import Stat from '$lib/ui/Stat.svelte';
  import ExerciseBoard from '../../training/ExerciseBoard.svelte';
  import { RISING, STOPWATCH } from '../../training/icons';
  import { Trainee } from '../../training/trainee.svelte';
  import { RUSH_MISSES, rushTable } from '../rush';
  import { RushRun } from './rush-run.svelte';
  import RushTable from './RushTable.svelte';
  import { taskOf } from './task';
  import Trail from './Trail.svelte';

  const TICK_MS = 100;
  const RULES = [
    ['time', STOPWATCH],
    ['harder', RISING],
    ['misses', CLOSE],
  ] as const;

  const trainee = new Trainee();
  let run: RushRun | null = $state.raw(null);
  let visibilityState = $state(document.visibilityState);

  const results = $derived(rushTable(trainee.progress));

  $effect(() => {
    const timed = run;
    if (!timed?.ticking || visibilityState !== 'visible') return;
    let last = performance.now();
    const timer = setInterval(() => {
      const before = last;
      last = performance.now();
      timed.spend(last - before);
    }, TICK_MS);
    return () => clearInterval(timer);
  });
  $effect(() => {
    if (run?.over) untrack(() => asked.open?.answer(false));
  });
  onDestroy(() => run?.stop());

  /** The clock runs on meanwhile, or the question would be a way to think for free. */
  async function giveUp(): Promise<void> {
    if (await confirm('gomoku.puzzles.endingRush')) run?.stop();
  }
</script>

<svelte:document bind:visibilityState />

{#if run && !run.over && trainee.attempt}
  {const { played, solved, misses, msLeft } = $derived(run)}
  <ExerciseBoard
    attempt={trainee.attempt}
    title={t('gomoku.puzzles.rush')}
    detail={t('gomoku.puzzles.number', { number: played.length })}
    backTo={giveUp}
    task={taskOf(played[played.length - 1])}
    praise={t('gomoku.puzzles.praise.unaided')}
  >
    {#snippet figures()}
      <Stat label={t('gomoku.puzzles.solved')} value={solved} />
      <div class={['clock', { problem: msLeft < 20_000 }]}>
        <Stat
          label={t('gomoku.puzzles.timeLeft')}
          value={formatTicks(Math.ceil(msLeft / 1000) * TICKS_PER_SECOND)}
        />
      </div>
    {/snippet}
    {#snippet unaided()}
      <div class="misses" role="img" aria-label={t('gomoku.puzzles.misses', { misses })}>
        {#each { length: RUSH_MISSES }, index}
          <span class={{ spent: index < misses }}><Icon path={CLOSE} /></span>
        {/each}
      </div>
    {/snippet}
  </ExerciseBoard>
{:else}
  <Page title={t('gomoku.puzzles.rush')} backTo="gomoku/puzzles">
    <div class="card stack lead" {@attach run && ignoreBursts}>
      {#if run}
        {const isBest = $derived(results[0]?.date === run.date)}
        {#if isBest}<Confetti />{/if}
        <h2>{t(`gomoku.puzzles.${run.ending}`)}</h2>
        <Stat label={t('gomoku.puzzles.solved')} value={run.solved} />
        {#if isBest}<p class="display">{t('run.newBest')}</p>{/if}
        <Trail tried={run.tried} />
      {:else}
        <h2>{t('gomoku.puzzles.rushAim')}</h2>
        <ul>
          {#each RULES as [rule, icon] (rule)}
            <li>
              <span><Icon path={icon} size={34} /></span>
              {t(`gomoku.puzzles.rushRules.${rule}`)}
            </li>
          {/each}
        </ul>
      {/if}
      <button
        class="button large primary"
        onclick={() => trainee.ready.then(() => (run = new RushRun(trainee)))}
        {@attach (button) => void trainee.ready.then(() => offerFocus(button))}
      >
        <Icon path={PLAY} />{run ? t('run.playAgain') : t('run.start')}
      </button>
    </div>
    {#if results.length > 0}<div class="card"><RushTable {results} latest={run?.date} /></div>{/if}
  </Page>
{/if}

<style>
  .lead {
    --stat-size: 3.5rem;
    --stat-label-size: 0.9rem;
    --gap: 18px;
    position: relative;
    text-align: center;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4.5rem, 1fr));
    gap: 8px;
    margin: 0;
    padding: 0;
    font-size: 0.9rem;
    line-height: 1.25;
  }

  li {
    display: grid;
    place-content: start center;
    justify-items: center;
    gap: 8px;
  }

  li span {
    display: grid;
    padding: 14px;
    border-radius: 50%;
    background: var(--accent-wash);
    color: var(--accent);
  }

  .clock {
    margin-left: 4px;
  }

  .misses {
    display: flex;
    justify-content: center;
    gap: 10px;
    padding: 6px;
  }

  .misses span {
    display: grid;
    padding: 6px;
    border: 2px dashed var(--line-strong);
    border-radius: 50%;
    color: var(--line-strong);
  }

  .misses .spent {
    border: 2px solid var(--danger);
    background: var(--danger);
    color: var(--surface);
  }
</style>
