<!-- @component Sets up a position: a tap places a stone or takes one away. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$lib/i18n';
  import Choice from '$lib/ui/controls/Choice.svelte';
  import { playStone } from '../audio/sounds';
  import BoardInput from '../input/BoardInput.svelte';
  import Layout from '../parts/Layout.svelte';
  import { COLOURS, pointsOf, type Colour, type Point } from '../rules/board';
  import { emptyTranscript, setUp, toMove, type Game, type Transcript } from '../rules/game';
  import IconButton from './IconButton.svelte';
  import { DELETE } from './icons';

  interface Props {
    from: Game;
    /** Given null if nothing is to change. */
    ondone: (position: Transcript | null) => void;
  }

  let { from, ondone }: Props = $props();

  const start: Transcript = untrack(() => ({
    ...emptyTranscript(from.size, from.rule),
    setup: { black: pointsOf(from, 'black'), white: pointsOf(from, 'white') },
    first: toMove(from),
  }));
  let position = $state.raw(start);
  let colour: Colour = $state(start.first);
  let aim: Point | null = $state(null);

  // The board previews a stone of the side to move, and here that must be the colour in hand.
  const shown = $derived(setUp({ ...position, first: colour }));
  const options = $derived(
    COLOURS.map((value) => ({ value, label: t(`gomoku.colours.${value}`) })),
  );

  function toggle(point: Point): void {
    const [black, white] = COLOURS.map((each) =>
      position.setup[each].filter((other) => other !== point),
    );
    const setup = { black, white };
    if (!shown.stones[point]) {
      setup[colour].push(point);
      playStone(colour);
    }
    position = { ...position, setup };
    aim = null;
  }
</script>

<Layout>
  {#snippet top()}
    <header>
      <h2>{t('gomoku.study.setUp')}</h2>
      <IconButton
        label={t('gomoku.study.clear')}
        icon={DELETE}
        onclick={() => (position = emptyTranscript(start.size, start.rule))}
      />
    </header>
  {/snippet}

  {#snippet board(room)}
    <BoardInput
      {...room}
      state={shown}
      playable
      anyPoint
      takesKeys
      numberedFrom={null}
      onpoint={toggle}
      bind:aim
    />
  {/snippet}

  {#snippet bottom()}
    <p class="muted">{t('gomoku.study.setUpNote')}</p>
    <div class="choices">
      <Choice label={t('gomoku.study.stoneColour')} {options} bind:value={colour} />
      <Choice
        label={t('gomoku.toMove')}
        {options}
        bind:value={() => position.first, (first) => (position = { ...position, first })}
      />
    </div>
    <div class="row">
      <button class="button" onclick={() => ondone(null)}>{t('app.cancel')}</button>
      <button class="button primary" onclick={() => ondone(position === start ? null : position)}>
        {t('gomoku.study.analyse')}
      </button>
    </div>
  {/snippet}
</Layout>

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-left: 4px;
  }

  p {
    font-size: min(0.9rem, 5cqmin);
  }

  .row {
    margin-top: auto;
  }

  .choices {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 16px;
    margin-bottom: 6px;
  }
</style>
