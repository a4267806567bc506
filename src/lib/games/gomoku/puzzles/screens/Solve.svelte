<!-- @component One puzzle after another, picked by the rating. `?kind=fours` keeps to one kind. -->
<script lang="ts">
  import { page } from '$app/state';
  import { createRandom } from '$lib/core/random';
  import { t } from '$lib/i18n';
  import { Trainee } from '../../training/trainee.svelte';
  import { PUZZLES } from '../collection';
  import { KINDS } from '../puzzle';
  import { isNew, nextPuzzle, ratingOf, type Wish } from '../standing';
  import RatedBoard from './RatedBoard.svelte';

  const trainee = new Trainee();
  const random = createRandom(Date.now());
  const kind = $derived(KINDS.find((each) => each === page.url.searchParams.get('kind')));
  let last: Wish['last'] = $state.raw();

  function next(): void {
    const { progress } = trainee;
    const among = PUZZLES.filter((puzzle) => !kind || puzzle.kind === kind);
    const { rating } = ratingOf(progress, PUZZLES);
    const puzzle = nextPuzzle(progress, { among, rating, last }, Date.now(), random);
    last = { puzzle, returned: !isNew(progress, puzzle) };
  }

  void trainee.ready.then(next);
</script>

{#if last}
  <RatedBoard
    {trainee}
    puzzle={last.puzzle}
    title={t(`gomoku.puzzles.kinds.${last.puzzle.kind}`)}
    onnext={next}
  />
{/if}
