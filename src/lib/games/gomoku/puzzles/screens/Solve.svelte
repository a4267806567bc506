<!--
  @component The puzzle that `?id=` names, and then one after another, picked by the rating.
  `?kind=fours` keeps to one kind.
-->
<script lang="ts">
  import { afterNavigate, goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { createRandom } from '$lib/core/random';
  import { t } from '$lib/i18n';
  import { notify } from '$lib/ui/overlays/notices.svelte';
  import { Trainee } from '../../training/trainee.svelte';
  import { PUZZLES } from '../collection';
  import { KINDS } from '../puzzle';
  import { isNew, nextPuzzle, ratingOf, type Tried } from '../standing';
  import RatedBoard from './RatedBoard.svelte';
  import Trail from './Trail.svelte';

  const TRAIL_LENGTH = 6;

  const trainee = new Trainee();
  const random = createRandom(Date.now());
  const query = $derived(page.url.searchParams);
  const puzzle = $derived(PUZZLES.find(({ id }) => id === query.get('id')));
  const kind = $derived(KINDS.find((each) => each === query.get('kind')));
  let tried: Tried[] = $state.raw([]);
  let returned = false;

  /** The address names the puzzle, so that a reload keeps it and it can be sent to a friend. */
  function next(): Promise<void> {
    const { progress } = trainee;
    const among = PUZZLES.filter((each) => !kind || each.kind === kind);
    const { rating } = ratingOf(progress, PUZZLES);
    const last = puzzle && { puzzle, returned };
    const picked = nextPuzzle(progress, { among, rating, last }, Date.now(), random);
    returned = !isNew(progress, picked);
    const address = resolve(`/gomoku/puzzle/?id=${picked.id}${kind ? `&kind=${kind}` : ''}`);
    return goto(address, { replaceState: true, keepFocus: true });
  }

  afterNavigate(async ({ to }) => {
    await trainee.ready;
    if (puzzle || to?.url.href !== location.href) return;
    if (query.has('id')) notify(t('gomoku.puzzles.noSuchPuzzle'));
    await next();
  });
</script>

{#await trainee.ready then}
  {#if puzzle}
    <RatedBoard
      {trainee}
      {puzzle}
      title={t(`gomoku.puzzles.kinds.${puzzle.kind}`)}
      next={{ label: t('gomoku.puzzles.next'), run: next }}
      onscored={(latest) => (tried = [...tried, latest].slice(-TRAIL_LENGTH))}
    >
      {#snippet extra()}<Trail {tried} />{/snippet}
    </RatedBoard>
  {/if}
{/await}
