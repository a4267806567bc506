<!-- @component The puzzles' front page: the rating, the ways to play, and the rush table. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import { download } from '$lib/platform/files';
  import { today } from '$lib/platform/today';
  import { dailiesIn } from '$lib/records/progress/dailies';
  import Icon from '$lib/ui/Icon.svelte';
  import { CALENDAR, PLAY } from '$lib/ui/icons';
  import Page from '$lib/ui/Page.svelte';
  import Stat from '$lib/ui/Stat.svelte';
  import Diagram from '../../training/Diagram.svelte';
  import { LESSON, STOPWATCH } from '../../training/icons';
  import Tile from '../../training/Tile.svelte';
  import { Trainee } from '../../training/trainee.svelte';
  import { COLLECTION_SGF, PUZZLES } from '../collection';
  import { KINDS } from '../puzzle';
  import { rushTable } from '../rush';
  import { isSolved, ratingOf, returnsAt, SETTLED_DEVIATION } from '../standing';
  import RushTable from './RushTable.svelte';

  const trainee = new Trainee();
  const { progress } = $derived(trainee);
  const { rating, rd } = $derived(ratingOf(progress, PUZZLES));
  const solved = $derived(PUZZLES.filter((puzzle) => isSolved(progress, puzzle)));
  const dailyDone = $derived(dailiesIn({ gomoku: progress }).has(today()));
  const rushes = $derived(rushTable(progress));
</script>

<Page title={t('gomoku.puzzles.title')} backTo="gomoku" wide>
  {#snippet actions()}
    <a class="button quiet" href={resolve('/gomoku/lessons/')}>
      <Icon path={LESSON} />{t('gomoku.lessons.title')}
    </a>
  {/snippet}

  {#await trainee.ready then}
    <div class="columns">
      <div class="stack">
        <div class="card stack rated">
          <div class="figures">
            <Stat
              label={t(`gomoku.puzzles.${rd > SETTLED_DEVIATION ? 'provisional' : 'rating'}`)}
              value={Math.round(rating)}
            />
            <Stat label={t('gomoku.puzzles.solved')} value={solved.length} />
            <Stat
              label={t('gomoku.puzzles.due')}
              value={PUZZLES.filter((puzzle) => returnsAt(progress, puzzle) < Infinity).length}
            />
          </div>
          <a class="button large primary" href={resolve('/gomoku/puzzle/')}>
            <Icon path={PLAY} />{t('gomoku.puzzles.solve')}
          </a>
        </div>
        <Tile
          screen="daily"
          name={t('gomoku.puzzles.daily')}
          note={t(`gomoku.puzzles.${dailyDone ? 'dailyTomorrow' : 'dailyNote'}`)}
          done={dailyDone}
        >
          <Icon path={CALENDAR} size={30} />
        </Tile>
        <Tile screen="rush" name={t('gomoku.puzzles.rush')} note={t('gomoku.puzzles.rushNote')}>
          <Icon path={STOPWATCH} size={30} />
        </Tile>
        {#if rushes.length > 0}<div class="card"><RushTable results={rushes} /></div>{/if}
      </div>

      <div class="stack">
        <h2>{t('gomoku.puzzles.byKind')}</h2>
        {#each KINDS as kind (kind)}
          {const all = PUZZLES.filter((puzzle) => puzzle.kind === kind)}
          {const count = $derived(solved.filter((puzzle) => puzzle.kind === kind).length)}
          <Tile
            screen="puzzle"
            query="kind={kind}"
            name={t(`gomoku.puzzles.kinds.${kind}`)}
            note={t('gomoku.puzzles.solvedOf', { count, all: all.length })}
          >
            <Diagram position={all[0]} />
          </Tile>
        {/each}
        <button
          class="button quiet"
          onclick={() => download('recess-puzzles.sgf', new Blob([COLLECTION_SGF]))}
        >
          {t('gomoku.puzzles.download')}
        </button>
        <small class="muted">{t('gomoku.puzzles.aboutRatings')}</small>
      </div>
    </div>
  {/await}
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: 20px 24px;
  }

  .rated {
    --stat-size: clamp(1.8rem, 6vmin, 3rem);
    --stat-label-size: 0.8rem;
    --gap: 16px;
  }

  .figures {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-around;
    gap: 8px;
    text-align: center;
  }

  button {
    color: var(--accent);
  }

  small {
    text-align: center;
  }
</style>
