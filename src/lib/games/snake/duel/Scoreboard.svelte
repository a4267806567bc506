<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Play } from '$lib/shell/contract/play';
  import Scoreboard from '$lib/shell/match/Scoreboard.svelte';
  import { opponentNames } from '$lib/shell/names/names';
  import { faceArt } from '../board/art';
  import Badge from '../board/Badge.svelte';
  import { coatOf } from '../board/palette';
  import { chosenPalette } from '../preferences/preferences';
  import { fieldOf, isDuel, type SnakeTypes } from '../rules';
  import { ROUNDS_TO_WIN } from '../rules/duel';
  import { fullLength } from '../rules/snake';

  let { play }: { play: Play<SnakeTypes> } = $props();

  const round = $derived(isDuel(play.state) ? play.state.round : 1);
  const winners = $derived(isDuel(play.state) ? play.state.winners : []);
</script>

<Scoreboard names={opponentNames(play.run.names)} {winners} {round} toWin={ROUNDS_TO_WIN}>
  {#snippet face(player)}
    <div>
      <Badge art={faceArt(coatOf(chosenPalette(), player))} />
      <!-- Length decides a crash head on, and is hard to count at speed. -->
      <dl>
        <dt class="visually-hidden">{t('snake.length')}</dt>
        <dd>{fullLength(fieldOf(play.state).snakes[player])}</dd>
      </dl>
    </div>
  {/snippet}
</Scoreboard>

<style>
  div {
    position: relative;
  }

  div :global(svg) {
    font-size: 2.2em;
  }

  dd {
    position: absolute;
    inset: auto -2px -3px auto;
    min-width: 1.4em;
    padding-inline: 2px;
    border-radius: 1em;
    background: var(--surface);
    box-shadow: 0 0 0 1px var(--line-strong);
    font-size: 0.75em;
    line-height: 1.4;
    text-align: center;
  }
</style>
