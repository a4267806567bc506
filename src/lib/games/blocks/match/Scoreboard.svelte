<!-- @component The two players of a match, each with the rounds that they have won. -->
<script lang="ts">
  import { roundsWonBy } from '$lib/core/rounds';
  import { t } from '$lib/i18n';
  import type { Play } from '$lib/shell/contract/play';
  import { isMatch, type BlocksTypes } from '../rules';
  import { BOT, ROUNDS_TO_WIN } from '../rules/match';
  import { playerNames } from './names';
  import { portraitOf } from './portraits';

  let { play }: { play: Play<BlocksTypes> } = $props();

  const { options } = $derived(play.run);
  const round = $derived(isMatch(play.state) ? play.state.round : 1);
</script>

{#each playerNames(play.run) as name, player (player)}
  {const won = $derived(isMatch(play.state) ? roundsWonBy(play.state.winners, player) : 0)}
  {#if player > 0}<p class="label">{t('run.round', { round })}</p>{/if}
  <div class={['display', { second: player > 0 }]}>
    {#if player === BOT && options.mode === 'versus'}
      <img src={portraitOf(options.strength)} alt="" />
    {/if}
    <p>
      <bdi>{name}</bdi>
      <span role="img" aria-label={t('run.roundsWon', { count: won })}>
        {#each { length: ROUNDS_TO_WIN }, at}<i class={{ won: at < won }}></i>{/each}
      </span>
    </p>
  </div>
{/each}

<style>
  div {
    display: flex;
    flex: 1 1 0;
    align-items: center;
    gap: 6px;
    min-width: 0;
    font-size: calc(0.85 * var(--stat-size, 1.2rem));
    line-height: 1.2;
  }

  .second {
    flex-direction: row-reverse;
    text-align: end;
  }

  div p {
    min-width: 0;
  }

  bdi,
  span {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  span {
    line-height: 0;
  }

  i {
    display: inline-block;
    width: 0.75em;
    height: 0.75em;
    margin: 2px;
    border: 2px solid var(--line-strong);
    border-radius: 3px;
  }

  .won {
    border-color: var(--star-edge);
    background: var(--star);
  }

  img {
    width: 2.2em;
    height: 2.2em;
  }

  @media (orientation: landscape) and (max-height: 520px) {
    div,
    .second {
      flex: none;
      flex-flow: row wrap;
      width: 5.5rem;
      text-align: start;
    }
  }
</style>
